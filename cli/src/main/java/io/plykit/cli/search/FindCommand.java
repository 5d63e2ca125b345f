package io.plykit.cli.search;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.Cleaning;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.GameOutput;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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
            "  plykit find games.pgn --material KRBvKR --either-color -o endings.pgn",
            "  plykit find analysed.pgn --strip evals,clocks --tidy -o lesson.pgn"
        })
public final class FindCommand extends Subcommand implements Callable<Integer> {
    @Option(names = "--count", description = "Print only the number of games.")
    boolean count;

    @Option(names = "--list", description = "Print a row for each game.")
    boolean list;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the games to a .pgn, .pgn.zst, .pgn.gz or .plyz.")
    String output = "-";

    @Option(
            names = "--level",
            paramLabel = "fast|best|indexed",
            description = "Of a .plyz. Default: that of the archives read, or fast.")
    @Nullable
    Level level;

    @Option(names = "--append", description = "Add the games to the .plyz, at the level that it has.")
    boolean append;

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    CleaningOptions cleaningOptions = new CleaningOptions();

    @Mixin
    SearchOptions options = new SearchOptions();

    FindCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        boolean packs = GameFiles.namesAnArchive(output) || (append && isArchive(output));
        Cleaning cleaning = cleaningOptions.cleaning(spec);
        if ((count && list) || ((count || list) && !output.equals("-"))) {
            throw badUsage("--count, --list and -o do not go together");
        } else if ((count || list) && !cleaning.isNone()) {
            throw badUsage((count ? "--count" : "--list") + " writes no games, so there are none to clean");
        } else if ((append || level != null) && !packs) {
            throw badUsage((append ? "--append" : "--level") + " needs an archive, as in -o games.plyz");
        } else if (output.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw badUsage("-o writes no zip: name a .pgn.gz or a .plyz");
        }
        GameOutput.requireNameForGames(output, spec);
        return options.run(console, spec, search -> {
            long matches = count ? count(search) : list ? list(search) : copy(search, cleaning);
            search.tellNotes();
            if (matches == 0) {
                console.warn("no game matches");
            } else if (!Output.isStandard(output)) {
                console.say(output + ": " + (append ? "added " : "") + Wording.games(matches));
            }
            if (!packs) {
                search.suggestIndexing();
            }
        });
    }

    private boolean isGiven(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    private static boolean isArchive(String name) throws IOException {
        return Files.isRegularFile(Path.of(name)) && Archive.isArchive(Path.of(name));
    }

    private long count(SearchRun run) throws IOException {
        // Only a search that hands over its matches says why each is unreadable.
        boolean explains = isGiven("--unreadable");
        long matches = explains
                ? run.search().list(run.query(), game -> {})
                : run.search().count(run.query());
        run.checkForGames();
        console.println(Long.toString(matches));
        return matches;
    }

    private long list(SearchRun run) throws IOException {
        boolean hasLines = isGiven("--variations");
        var printer = new ListPrinter(console, console.isTerminal(), hasLines);
        long matches = run.search().list(run.query(), game -> {
            if (console.isTerminal() && printer.isFull()) {
                run.endProgress();
            }
            printer.add(game);
        });
        run.checkForGames();
        printer.flush();
        return matches;
    }

    private long copy(SearchRun run, Cleaning cleaning) throws IOException {
        Packer packer = new Packer().withLevel(Input.level(level, run.inputs())).withThreads(run.threads());
        boolean goesToTerminal = console.isTerminal() && Output.isStandard(output);
        try (GameOutput out = append
                ? GameOutput.append(output, run.inputs(), packer)
                : GameOutput.create(console, output, run.inputs(), overwrite.isAllowed(), packer)) {
            long matches = run.search().forEachText(run.query(), 0, Long.MAX_VALUE, cleaning, text -> {
                if (goesToTerminal) {
                    run.endProgress();
                }
                out.games().addGame(text);
            });
            run.checkForGames();
            out.commit();
            GameOutput.warnAbout(out.games(), level, console);
            return matches;
        }
    }
}
