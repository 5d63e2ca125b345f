package io.plykit.cli.chess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Games;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "encode",
        description = "Give each game a short code of its own, one a line, fit for a database column or a URL.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit chess encode games.pgn --clocks"})
final class ChessEncodeCommand implements Callable<Integer> {
    private static final Set<String> KEPT_TAGS = Set.of("Result", "FEN", "SetUp", "Variant");

    @Parameters(paramLabel = "FILE", description = "An archive, or PGN, plain or compressed; - for standard input.")
    String file = "";

    @Option(names = "--codec", paramLabel = "fast|best|squares|pieces", description = "Default: fast.")
    String codecName = "fast";

    @Option(names = "--clocks", description = "Keep each move's %%clk too.")
    boolean clocks;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    ChessEncodeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        GameCodec codec = codec();
        int status = 0;
        boolean leftOut = false;
        // Comments are only looked at, never shown, and any bytes are Latin-1.
        try (var input = new Input(console, file);
                Games games = Games.open(input, ISO_8859_1)) {
            while (games.next()) {
                try {
                    PgnGame game = games.game();
                    console.println(codec.encode(game.game()).toString());
                    leftOut = leftOut || hasMoreThanACode(game);
                } catch (PgnException | IllegalArgumentException e) {
                    console.println("");
                    console.warn((e instanceof PgnException ? "" : "game " + games.number + ": ") + e.getMessage());
                    status = 1;
                }
            }
            if (games.number == 0 && !input.isEmpty()) {
                throw Games.missing(input, 1, 0);
            }
        }
        if (leftOut) {
            console.flush();
            console.warn("codes leave out tags, comments and variations; 'plykit pack' keeps everything");
        }
        return status;
    }

    private GameCodec codec() {
        try {
            return clocks ? GameCodec.named(codecName).withClocks() : GameCodec.named(codecName);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private boolean hasMoreThanACode(PgnGame game) {
        return !KEPT_TAGS.containsAll(game.tagNames())
                || !game.comments().isEmpty()
                || game.moves().stream().anyMatch(this::isAnnotated);
    }

    private boolean isAnnotated(PgnMove move) {
        return !move.glyphs().isEmpty()
                || !move.variations().isEmpty()
                || !move.comments().stream().allMatch(comment -> clocks && comment.matches("\\[%clk[^]]*]"));
    }
}
