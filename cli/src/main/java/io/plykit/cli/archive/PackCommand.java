package io.plykit.cli.archive;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.search.Duplicates;
import io.plykit.chess.search.Indexer;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.GameOutput;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pack",
        description = "Pack PGN files into a .plyz archive, which unpacks to the very same bytes.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  plykit pack games.pgn",
            "  plykit pack week1.zip week2.pgn.zst -o base.plyz --append"
        })
public final class PackCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = Input.KINDS + " Several need -o.")
    List<String> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The archive; - for standard output. Default: x.pgn.plyz for x.pgn.")
    @Nullable
    String output;

    @Option(
            names = "--level",
            paramLabel = "fast|best|indexed",
            description = "best is smaller and slower; indexed is larger, and quick to search."
                    + " Default: the level of the archives among the files, or else fast.")
    @Nullable
    Level level;

    @Option(names = "--index", description = "Pack at the indexed level, and write the index, OUT.idx, too.")
    boolean index;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Option(names = "--append", description = "Add the games to the archive, at the level that it has.")
    boolean append;

    @Option(names = "--unique", description = "Leave out duplicates, and with --append the games already there.")
    boolean unique;

    @Option(
            names = "--from-encoding",
            paramLabel = "NAME",
            description = "Convert the files from this encoding, such as UTF-16 or windows-1252, to UTF-8.")
    @Nullable
    Charset encoding;

    private @Nullable Duplicates duplicates;

    PackCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        String target = target();
        if (index) {
            requireIndexable(target);
            level = Level.INDEXED;
        }
        List<Input> inputs = Input.all(console, files);
        Summary summary = append ? append(inputs, target) : pack(inputs, target);
        report(summary, Output.isStandard(target) ? "standard output" : target);
        if (index || (!append && hasIndexToRenew(target, summary))) {
            IndexCommand.update(target, threads.count(spec), console);
        }
        return 0;
    }

    private void requireIndexable(String target) throws IOException {
        if (level != null && level != Level.INDEXED) {
            throw badUsage("--index packs at the indexed level, so leave out --level");
        } else if (!isPlainFile(target)) {
            throw badUsage("--index needs an uncompressed archive file: name it with -o");
        } else if (append && Files.exists(Output.path(target))) {
            try (Archive archive = Archive.open(Output.path(target))) {
                if (archive.summary().level() != Level.INDEXED) {
                    throw new Failure(target + " is not of the indexed level, so nothing was appended; make one with\n"
                            + "  plykit pack " + target + " -o NEW.plyz --index");
                }
            }
        }
    }

    private static boolean isPlainFile(String target) throws IOException {
        return !Output.isStandard(target)
                && !target.matches("(?i).*\\.(zst|gz|xz|bz2)")
                && (Files.isRegularFile(Output.path(target)) || !Files.exists(Output.path(target)));
    }

    /** Whether the archive has taken the place of one that had an index. */
    private static boolean hasIndexToRenew(String target, Summary summary) throws IOException {
        return summary.level() == Level.INDEXED
                && isPlainFile(target)
                && Files.isRegularFile(Indexer.indexOf(Output.path(target)));
    }

    private String target() throws IOException {
        if (output == null && files.size() > 1) {
            throw badUsage("several files go into one archive: name it with -o");
        }
        String file = files.get(0);
        String target = output != null ? output : file.equals("-") ? "-" : GameFiles.decodedName(file) + ".plyz";
        if (append && Output.isStandard(target)) {
            throw badUsage("--append needs an archive file: name it with -o");
        } else if (target.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw badUsage("pack writes no zip: name the archive .plyz");
        }
        return target;
    }

    private Packer packer(List<Input> inputs) throws IOException {
        Packer packer = new Packer().withLevel(Input.level(level, inputs)).withThreads(threads.count(spec));
        if (unique) {
            duplicates = new Duplicates();
            packer = packer.withSieve(duplicates.sieve());
        }
        return encoding == null ? packer : packer.withSourceEncoding(encoding);
    }

    private Summary pack(List<Input> inputs, String target) throws IOException {
        Packer packer = packer(inputs);
        try (var file = new Output(console, target, inputs, overwrite.isAllowed());
                ArchiveWriter archive = packer.writerTo(file.stream())) {
            Summary summary = write(inputs, archive);
            if (summary.games() == 0
                    && file.replacesData()
                    && (summary.originalBytes() == 0 || !isArchiveWithoutGames(Output.path(target)))) {
                throw file.leftAsItWas("there is no game to pack");
            }
            file.commit();
            return summary;
        }
    }

    /** Any bytes can be packed, so bytes without a game may take the place of others like them. */
    private static boolean isArchiveWithoutGames(Path file) throws IOException {
        try (Archive archive = Archive.open(file)) {
            return archive.summary().games() == 0;
        } catch (ArchiveException e) {
            return false;
        }
    }

    private Summary append(List<Input> inputs, String target) throws IOException {
        try (ArchiveWriter archive = packer(inputs).appenderTo(Output.path(target), Input.paths(inputs))) {
            return write(inputs, archive);
        }
    }

    private Summary write(List<Input> inputs, ArchiveWriter archive) throws IOException {
        var withoutGames = new ArrayList<Input>();
        for (Input input : inputs) {
            try (input) {
                if (archive.addAll(input.withProgress("pack").source()) == 0) {
                    withoutGames.add(input);
                }
            }
        }
        archive.finish();
        for (Input input : withoutGames) {
            console.warn(input.name() + ": " + (input.isEmpty() ? "no games found: it is empty" : Wording.NO_GAMES));
        }
        GameOutput.warnAbout(archive, level, console);
        return archive.summary();
    }

    private void report(Summary summary, String target) {
        if (duplicates != null) {
            console.warn(duplicates.toString());
        }
        if (summary.unreadableGames() > 0) {
            console.warn(Wording.games(summary.unreadableGames())
                    + " could not be read as chess; every byte is kept, and 'plykit info' on the PGN says why");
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
