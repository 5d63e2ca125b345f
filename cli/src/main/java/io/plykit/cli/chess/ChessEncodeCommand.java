package io.plykit.cli.chess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Games;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Warnings;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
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
    private static final Set<String> KEPT_TAGS = Set.of("result", "fen", "setup", "variant");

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
        boolean clocksLeftOut = false;
        var warnings = new Warnings();
        // Comments are only looked at, never shown, and any bytes are Latin-1.
        try (var input = new Input(console, file);
                Games games = Games.open(input, ISO_8859_1)) {
            while (games.next()) {
                try {
                    PgnGame game = games.game();
                    console.println(codec.encode(game.game()).toString());
                    leftOut = leftOut || hasMoreThanACode(game);
                    clocksLeftOut = clocksLeftOut || (!clocks && hasClocks(game));
                    warnings.add(games.number, game.warnings());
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
        warnings.report(console);
        if (leftOut) {
            console.warn("codes leave out tags, comments and variations; 'plykit pack' keeps everything"
                    + (clocksLeftOut ? ", and --clocks keeps the clocks" : ""));
        } else if (clocksLeftOut) {
            console.warn("codes leave out the clocks unless you give --clocks");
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

    private static boolean hasMoreThanACode(PgnGame game) {
        return game.isAnnotatedBeyondClocks()
                || !game.tagNames().stream().allMatch(name -> KEPT_TAGS.contains(name.toLowerCase(Locale.ROOT)));
    }

    private static boolean hasClocks(PgnGame game) {
        return game.game().clocks().stream().anyMatch(Optional::isPresent);
    }
}
