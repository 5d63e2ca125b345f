package io.plykit.cli.chess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.archive.reading.NumberedGame;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Warnings;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "encode",
        description = "Give each game a short code of its own, one a line, fit for a database column or a URL.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit chess encode games.pgn --clocks"})
final class ChessEncodeCommand extends Subcommand implements Callable<Integer> {
    private static final Set<String> KEPT_TAGS = Set.of("result", "fen", "setup", "variant");

    /** One game's line of output, and what its code lacks. A game with a fault has an empty line. */
    private record Encoded(
            long number,
            String code,
            @Nullable String fault,
            boolean losesText,
            boolean losesClocks,
            List<PgnWarning> warnings) {}

    @Parameters(paramLabel = "FILE", description = Input.KINDS)
    String file = "";

    @Option(names = "--codec", paramLabel = "fast|best|squares|pieces", description = "Default: fast.")
    String codecName = "fast";

    @Option(names = "--clocks", description = "Keep each move's %%clk too.")
    boolean clocks;

    @Mixin
    Threads threads = new Threads();

    private final Warnings warnings = new Warnings();
    private boolean failed;
    private boolean leftOut;
    private boolean clocksLeftOut;

    ChessEncodeCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        GameCodec codec = codec();
        // Comments are only looked at, never shown, and any bytes are Latin-1.
        GameReader reader = new GameReader().withThreads(threads.count(spec)).withEncoding(ISO_8859_1);
        try (var input = new Input(console, file)) {
            if (reader.forEach(input.source(), game -> encode(codec, game), this::print) == 0 && !input.isEmpty()) {
                throw new Failure(input.name() + ": " + Wording.NO_GAMES);
            }
        }
        warnings.report(console);
        if (leftOut) {
            console.warn("codes leave out tags, comments and variations; 'plykit pack' keeps everything"
                    + (clocksLeftOut ? ", and --clocks keeps the clocks" : ""));
        } else if (clocksLeftOut) {
            console.warn("codes leave out the clocks unless you give --clocks");
        }
        return failed ? 1 : 0;
    }

    private Encoded encode(GameCodec codec, NumberedGame numbered) throws IOException {
        long number = numbered.number();
        try {
            PgnGame game = numbered.read();
            String code = codec.encode(game.game()).toString();
            return new Encoded(number, code, null, hasMoreThanACode(game), !clocks && hasClocks(game), game.warnings());
        } catch (PgnException | IllegalArgumentException e) {
            String fault = (e instanceof PgnException ? "" : "game " + number + ": ") + e.getMessage();
            return new Encoded(number, "", fault, false, false, List.of());
        }
    }

    private void print(Encoded game) {
        console.println(game.code);
        if (game.fault != null) {
            console.warn(game.fault);
            failed = true;
        }
        leftOut |= game.losesText;
        clocksLeftOut |= game.losesClocks;
        warnings.add(game.number, game.warnings);
    }

    private GameCodec codec() {
        try {
            return clocks ? GameCodec.named(codecName).withClocks() : GameCodec.named(codecName);
        } catch (IllegalArgumentException e) {
            throw badUsage(e);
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
