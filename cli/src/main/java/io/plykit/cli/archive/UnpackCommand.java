package io.plykit.cli.archive;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameRange;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.Salvage;
import io.plykit.chess.archive.Unpacker;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.GameOutput;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "unpack",
        description = "Give back the bytes that an archive was made from.",
        sortOptions = false,
        footer = {"", "Examples:", "  plykit unpack games.pgn.plyz", "  plykit unpack games.pgn.plyz --games 100-199"})
public final class UnpackCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARCHIVE", description = "The archive; - for standard input.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The PGN, compressed as its name says; - for standard output."
                    + " Default: x.pgn for x.pgn.plyz, or standard output with --games.")
    @Nullable
    String output;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Option(names = "--games", paramLabel = "FROM-TO", description = "Only these games, counted from 1; also N or N-.")
    @Nullable
    String games;

    @Option(names = "--salvage", description = "Recover every undamaged block, and say which games are lost.")
    boolean salvage;

    UnpackCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        GameRange range = games == null ? null : range(games);
        Unpacker unpacker = new Unpacker().withThreads(threads.count(spec));
        try (Input input = new Input(console, file).withProgress("unpack");
                GameOutput out = GameOutput.create(
                        console, target(input), List.of(input), overwrite.isAllowed(), packer(input))) {
            if (salvage) {
                return salvage(unpacker, input.withoutWarningOfStrayBytes(), out);
            } else if (range != null) {
                unpacker.unpack(input.source(), range, out.games());
            } else if (unpacker.unpack(input.source(), out.games()).originalBytes() == 0) {
                out.refuseToErase("the archive is empty");
            }
            out.commit();
            return 0;
        }
    }

    /** For an output that is named as an archive. */
    private Packer packer(Input input) throws IOException {
        return new Packer().withLevel(Input.level(null, List.of(input))).withThreads(threads.count(spec));
    }

    private String target(Input input) throws IOException {
        if (output != null) {
            return output;
        } else if (file.equals("-") || games != null) {
            return "-";
        } else if (GameFiles.namesAnArchive(file)) {
            return file.replaceFirst("(?i)\\.plyz(\\.\\w+)?$", "");
        }
        throw new Failure(file
                + (input.source().level().isPresent() || salvage
                        ? " does not end in .plyz, so name the output with -o"
                        : ": this is not a plykit archive"));
    }

    private GameRange range(String text) {
        if (salvage) {
            throw badUsage("--games and --salvage do not go together");
        }
        try {
            return GameRange.parse(text);
        } catch (IllegalArgumentException e) {
            throw badUsage("--games takes FROM-TO, N or N-, counting from 1 and upward, not '" + text + "'");
        }
    }

    private int salvage(Unpacker unpacker, Input input, GameOutput out) throws IOException {
        Salvage salvaged = unpacker.salvage(input.source(), out.games());
        input.endProgress();
        reportLosses(salvaged);
        if (salvaged.recoveredGames() == 0) {
            out.refuseToErase("no game was recovered");
        }
        out.commit();
        String state = salvaged.wasDamaged() ? " from a damaged archive" : "; the archive is undamaged";
        console.say("recovered " + Wording.games(salvaged.recoveredGames())
                + (salvaged.archives() > 1 ? " from " + salvaged.archives() + " archives that were joined" : state));
        return salvaged.wasDamaged() ? 1 : 0;
    }

    private void reportLosses(Salvage salvaged) {
        for (Salvage.Loss loss : salvaged.losses()) {
            console.warn(
                    loss.first() == loss.last()
                            ? "lost game " + loss.first()
                            : "lost games " + loss.first() + "-" + loss.last());
        }
        for (long game : salvaged.cuts()) {
            console.warn("an archive stops short after game " + game + ", so any further games of it are lost");
        }
        if (!salvaged.isEndKnown()) {
            console.warn(
                    "the archive's end is missing, so any games after game " + salvaged.lastKnownGame() + " are lost");
        }
    }
}
