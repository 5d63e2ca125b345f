package io.plykit.cli.archive;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.Summary;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        description = "Pack a PGN file into a .plyz archive, which unpacks to the very same bytes.",
        sortOptions = false,
        footer = {"", "Examples:", "  plykit pack games.pgn", "  plykit pack today.pgn.zst -o all.plyz --append"})
public final class PackCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "PGN, plain or as .zst, .gz, .bz2 or .plyz; - for standard input.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The archive; - for standard output. Default: x.pgn.plyz for x.pgn.")
    @Nullable
    String output;

    @Option(names = "--level", paramLabel = "fast|best", description = "best is smaller and slower. Default: fast.")
    @Nullable
    Level level;

    @Mixin
    Threads threads = new Threads();

    @Option(
            names = {"-f", "--force"},
            description = "Overwrite the archive if it exists.")
    boolean force;

    @Option(names = "--append", description = "Add the games to the archive, at the level that it has.")
    boolean append;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    PackCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        String target = output != null ? output : file.equals("-") ? "-" : GameFiles.decodedName(file) + ".plyz";
        if (append && target.equals("-")) {
            throw new ParameterException(spec.commandLine(), "--append needs an archive file: name it with -o");
        }
        Packer packer =
                new Packer().withLevel(level == null ? Level.FAST : level).withThreads(threads.count(spec));
        Summary summary;
        try (Input input = new Input(console, file).withProgress("pack")) {
            summary = append ? append(packer, input, Output.checked(target, input)) : pack(packer, input, target);
        }
        report(summary, target.equals("-") ? "standard output" : target);
        return 0;
    }

    private Summary pack(Packer packer, Input input, String target) throws IOException {
        try (var archive = new Output(console, target, input, force)) {
            Summary summary = packer.pack(input.decoded(), archive.stream());
            archive.commit();
            return summary;
        }
    }

    private static Summary append(Packer packer, Input input, Path archive) throws IOException {
        try {
            return packer.append(input.decoded(), archive);
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            String verb = e instanceof ArchiveException ? "" : "cannot append to ";
            throw new Failure(verb + archive + ": " + e.getMessage(), e);
        }
    }

    private void report(Summary summary, String target) {
        if (level != null && summary.level() != level) {
            console.warn(
                    "the archive keeps its level, " + summary.level().name().toLowerCase(Locale.ROOT));
        }
        if (summary.games() == 0) {
            console.warn(summary.originalBytes() == 0 ? "no games found: the input is empty" : Wording.NO_GAMES);
        } else if (summary.unreadableGames() > 0) {
            console.warn(Wording.games(summary.unreadableGames())
                    + " could not be read as chess, and went in as text; 'plykit info' on the PGN says why");
        }
        String ratios = summary.games() == 0
                ? ""
                : Wording.format(
                        " (%.1f%%), %.1f bytes per game",
                        100.0 * summary.bytes() / summary.originalBytes(), (double) summary.bytes() / summary.games());
        console.say(Wording.format(
                "%s: %s%s, %,d -> %,d bytes%s",
                target,
                append ? "added " : "",
                Wording.games(summary.games()),
                summary.originalBytes(),
                summary.bytes(),
                ratios));
    }
}
