package io.plykit.cli.archive;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Salvage;
import io.plykit.chess.archive.Unpacker;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "unpack",
        description = "Give back the bytes that an archive was made from.",
        sortOptions = false,
        footer = {"", "Examples:", "  plykit unpack games.pgn.plyz", "  plykit unpack games.pgn.plyz --games 100-199"})
public final class UnpackCommand implements Callable<Integer> {
    private record Range(long first, long last) {}

    @Parameters(paramLabel = "ARCHIVE", description = "The archive; - for standard input.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "The PGN; - for standard output. Default: x.pgn for x.pgn.plyz, or standard output with --games.")
    @Nullable
    String output;

    @Mixin
    Threads threads = new Threads();

    @Option(
            names = {"-f", "--force"},
            description = "Overwrite the PGN if it exists.")
    boolean force;

    @Option(names = "--games", paramLabel = "FROM-TO", description = "Only these games, counted from 1; also N or N-.")
    @Nullable
    String games;

    @Option(names = "--salvage", description = "Recover every undamaged block, and say which games are lost.")
    boolean salvage;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    UnpackCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Range range = games == null ? null : range(games);
        Unpacker unpacker = new Unpacker().withThreads(threads.count(spec));
        try (Input input = new Input(console, file).withProgress("unpack");
                var pgn = new Output(console, target(input), input, force)) {
            try {
                Salvage salvaged = unpack(unpacker, input, range, pgn.stream());
                pgn.commit();
                input.endProgress();
                return salvaged == null ? 0 : report(salvaged);
            } catch (ArchiveException e) {
                throw input.failure(e);
            }
        }
    }

    private @Nullable Salvage unpack(Unpacker unpacker, Input input, @Nullable Range range, OutputStream pgn)
            throws IOException {
        if (salvage) {
            return unpacker.salvage(input.raw(), pgn);
        } else if (range == null) {
            unpacker.unpack(input.raw(), pgn);
        } else if (input.path != null && input.isArchiveFile()) {
            try (Archive archive = Archive.open(input.path)) {
                unpacker.unpack(archive, range.first, range.last, pgn);
            }
        } else {
            unpacker.unpack(input.raw(), range.first, range.last, pgn);
        }
        return null;
    }

    private String target(Input input) throws IOException {
        if (output != null) {
            return output;
        } else if (input.path == null || games != null) {
            return "-";
        } else if (file.toLowerCase(Locale.ROOT).endsWith(".plyz")) {
            return GameFiles.decodedName(file);
        }
        throw new Failure(file
                + (input.isArchiveFile() || salvage
                        ? " does not end in .plyz, so name the output with -o"
                        : ": this is not a plykit archive"));
    }

    private Range range(String text) {
        Matcher parts = Pattern.compile("(\\d{1,18})(-(\\d{1,18})?)?").matcher(text.strip());
        if (salvage) {
            throw new ParameterException(spec.commandLine(), "--games and --salvage do not go together");
        } else if (parts.matches()) {
            long first = Long.parseLong(parts.group(1));
            long last = parts.group(2) == null
                    ? first
                    : parts.group(3) == null ? Long.MAX_VALUE : Long.parseLong(parts.group(3));
            if (first >= 1 && last >= first) {
                return new Range(first, last);
            }
        }
        throw new ParameterException(
                spec.commandLine(), "--games takes FROM-TO, N or N-, counting from 1 and upward, not '" + text + "'");
    }

    private int report(Salvage salvaged) {
        for (Salvage.Loss loss : salvaged.losses()) {
            console.warn(
                    loss.first() == loss.last()
                            ? "lost game " + loss.first()
                            : "lost games " + loss.first() + "-" + loss.last());
        }
        if (!salvaged.isEndKnown()) {
            console.warn(
                    "the archive's end is missing, so any games after game " + salvaged.lastKnownGame() + " are lost");
        }
        console.say("recovered " + Wording.games(salvaged.recoveredGames())
                + (salvaged.wasDamaged() ? " from a damaged archive" : "; the archive is undamaged"));
        return salvaged.wasDamaged() ? 1 : 0;
    }
}
