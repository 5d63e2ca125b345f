package io.plykit.cli.search;

import io.plykit.chess.search.Group;
import io.plykit.chess.search.Grouping;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "stats",
        description = "Group the matching games, and show how each group scored: for the player whom a filter or the"
                + " key 'player' names, and otherwise for White.",
        customSynopsis = "plykit stats FILE... [FILTERS] [--by KEY[,KEY]] [--min-games N] [--json]",
        sortOptions = false,
        footer = {
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit stats games.plyz --player 'Magnus Carlsen' --by color,opening",
            "  plykit stats engine-match.pgn --by player"
        })
public final class StatsCommand extends Subcommand implements Callable<Integer> {
    @Option(
            names = "--by",
            paramLabel = "KEY",
            split = ",",
            description = "player, opponent, color, opening, family, eco, year, month, speed, rating, or a tag's name.")
    List<String> keys = new ArrayList<>();

    @Option(names = "--min-games", paramLabel = "N", description = "Leave out groups of fewer games. Default: 1.")
    long minGames = 1;

    @Option(names = "--json", description = "Print one JSON array, with an object for each group.")
    boolean json;

    @Mixin
    SearchOptions options = new SearchOptions();

    StatsCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        return options.run(console, spec, search -> {
            Grouping grouping = Grouping.by(keys.stream().map(String::strip).toArray(String[]::new))
                    .withMinGames(minGames);
            List<Group> groups = search.search().stats(search.query(), grouping);
            search.checkForGames();
            if (json) {
                Iterable<?> objects =
                        () -> groups.stream().<Object>map(Group::toJson).iterator();
                console.println(Json.of(objects));
            } else {
                StatsTable.print(console, console.isTerminal(), grouping.keys(), groups);
            }
            search.tellNotes();
            if (groups.isEmpty()) {
                search.tell(minGames == 1 ? "no game matches" : "no group has " + minGames + " games");
            }
            search.suggestIndexing();
        });
    }
}
