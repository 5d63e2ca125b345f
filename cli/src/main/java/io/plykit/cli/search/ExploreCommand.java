package io.plykit.cli.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.search.Exploration;
import io.plykit.chess.search.ExploredTree;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "explore",
        description = "Show what was played in the position that --moves or --fen gives, or at the start.",
        customSynopsis = "plykit explore FILE... [FILTERS] [--json] [--depth N [--min-games M]] [-o OUT]",
        sortOptions = false,
        footer = {
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit explore games.plyz --moves 'e4 c5' --elo 2400..",
            "  plykit explore games.plyz --black 'Magnus Carlsen' --depth 10 --min-games 2"
        })
public final class ExploreCommand extends Subcommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one JSON object, as Lichess's explorer has it.")
    boolean json;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Print the tree, N plies deep, as one PGN game or as JSON.")
    @Nullable
    Integer depth;

    @Option(names = "--min-games", paramLabel = "M", description = "Leave out lines of fewer games. Default: 1.")
    @Nullable
    Long minGames;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write to this file. A name that ends in .json means --json.")
    String output = "-";

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    SearchOptions options = new SearchOptions();

    private boolean isUnreached;

    ExploreCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (minGames != null && depth == null) {
            throw badUsage("--min-games needs --depth, as in --depth 8 --min-games 5");
        }
        String name = GameFiles.decodedName(output).toLowerCase(Locale.ROOT);
        if (name.endsWith(".bin") || GameFiles.namesAnArchive(output)) {
            throw badUsage("explore writes text; 'plykit book' writes books, and 'plykit pack' archives");
        }
        json |= name.endsWith(".json");
        return options.run(console, spec, search -> {
            try (var out = new Output(console, output, search.inputs(), overwrite.isAllowed())) {
                String text = depth == null ? moves(search) : tree(search, depth);
                search.checkForGames();
                if (Output.isStandard(output)) {
                    console.print(text);
                } else {
                    out.stream().write(text.getBytes(UTF_8));
                }
                out.commit();
            }
            search.tellNotes();
            if (isUnreached) {
                console.warn("no matching game reaches the position");
            }
            search.suggestIndexing();
        });
    }

    private String moves(SearchRun search) throws IOException {
        Exploration position = search.search().explore(search.query());
        isUnreached = position.games() == 0;
        return (json ? Json.of(position.toJson()) : ExplorerTable.of(position)) + "\n";
    }

    private String tree(SearchRun search, int plies) throws IOException {
        ExploredTree tree = search.search().exploreTree(search.query(), plies, minGames == null ? 1 : minGames);
        return json ? Json.of(tree.toJson()) + "\n" : tree.toGame().toString();
    }
}
