package io.plykit.cli.search;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.scan.ListRow;
import io.plykit.chess.search.scan.Scan;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.GameOutput;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "find",
        description = "Find games by their players, tags, moves or positions.",
        customSynopsis = "plykit find FILE... [FILTERS] [--count | --list | -o OUT]",
        sortOptions = false,
        footer = {
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit find games.plyz --player 'Magnus Carlsen' --date 2021.. --list",
            "  plykit find games.pgn --material KRBvKR --either-color -o endings.pgn"
        })
public final class FindCommand implements Callable<Integer> {
    /** What was made of some matches and, for {@code --unreadable}, why they are. */
    private record Found<T>(T value, List<String> faults) {}

    @Option(names = "--count", description = "Print only the number of games.")
    boolean count;

    @Option(names = "--list", description = "Print a row for each game.")
    boolean list;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the games to a .pgn, .pgn.zst, .pgn.gz or .plyz.")
    String output = "-";

    @Option(names = "--level", paramLabel = "fast|best|indexed", description = "Of a .plyz. Default: fast.")
    @Nullable
    Level level;

    @Option(names = "--append", description = "Add the games to the .plyz, at the level that it has.")
    boolean append;

    @Option(
            names = {"-f", "--force"},
            description = "Overwrite OUT if it exists.")
    boolean force;

    @Mixin
    SearchOptions options = new SearchOptions();

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    FindCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        boolean packs = GameFiles.namesAnArchive(output) || (append && isArchive(output));
        if ((count && list) || ((count || list) && !output.equals("-"))) {
            throw new ParameterException(spec.commandLine(), "--count, --list and -o do not go together");
        } else if ((append || level != null) && !packs) {
            throw new ParameterException(
                    spec.commandLine(), (append ? "--append" : "--level") + " needs an archive, as in -o games.plyz");
        } else if (output.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new ParameterException(spec.commandLine(), "-o writes no zip: name a .pgn.gz or a .plyz");
        }
        return options.run(console, spec, search -> {
            Scan.Outcome outcome = count ? count(search) : list ? list(search) : copy(search);
            search.tell(outcome.notes());
            if (outcome.matches() == 0) {
                console.warn("no game matches");
            } else if (!Output.isStandard(output)) {
                console.say(output + ": " + (append ? "added " : "") + Wording.games(outcome.matches()));
            }
            if (!packs) {
                search.suggestIndexing();
            }
        });
    }

    private static boolean isArchive(String name) throws IOException {
        return Files.isRegularFile(Path.of(name)) && Archive.isArchive(Path.of(name));
    }

    private Scan.Outcome count(SearchRun search) throws IOException {
        Scan.Outcome outcome = search.criteria().has("unreadable")
                ? run(search, Matches::size, size -> {})
                : search.scan().count(search.criteria());
        search.checkForGames();
        console.println(Long.toString(outcome.matches()));
        return outcome;
    }

    private Scan.Outcome list(SearchRun search) throws IOException {
        var printer = new ListPrinter(console, console.isTerminal());
        Scan.Outcome outcome = run(search, matches -> ListRow.of(matches, search.charset()), rows -> {
            for (ListRow row : rows) {
                if (console.isTerminal() && printer.isFull()) {
                    search.endProgress();
                }
                printer.add(row);
            }
        });
        search.checkForGames();
        printer.flush();
        return outcome;
    }

    private Scan.Outcome copy(SearchRun search) throws IOException {
        Packer packer =
                new Packer().withLevel(level == null ? Level.FAST : level).withThreads(search.threads());
        boolean goesToTerminal = console.isTerminal() && Output.isStandard(output);
        try (GameOutput out = append
                ? GameOutput.append(output, search.inputs(), packer)
                : GameOutput.create(console, output, search.inputs(), force, packer)) {
            Scan.Outcome outcome = run(search, FindCommand::texts, texts -> {
                if (goesToTerminal) {
                    search.endProgress();
                }
                for (byte[] text : texts) {
                    out.games().addGame(text);
                }
            });
            search.checkForGames();
            out.commit();
            if (out.games() instanceof ArchiveWriter archive
                    && level != null
                    && archive.summary().level() != level) {
                console.warn("the archive keeps its level, "
                        + Wording.lowerCase(archive.summary().level()));
            }
            return outcome;
        }
    }

    private static List<byte[]> texts(Matches matches) throws IOException {
        var texts = new ArrayList<byte[]>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            texts.add(matches.wholeText(match));
        }
        return texts;
    }

    private <T> Scan.Outcome run(SearchRun search, Scan.Work<T> work, Scan.Sink<T> sink) throws IOException {
        boolean explains = search.criteria().has("unreadable");
        Scan.Work<Found<T>> withFaults = matches -> {
            var faults = new ArrayList<String>();
            for (int match = 0; explains && match < matches.size(); match++) {
                faults.add(matches.fault(match, search.charset()));
            }
            return new Found<>(work.apply(matches), faults);
        };
        return search.scan().run(search.criteria(), withFaults, found -> {
            sink.accept(found.value);
            if (!found.faults.isEmpty()) {
                search.tell(found.faults);
            }
        });
    }
}
