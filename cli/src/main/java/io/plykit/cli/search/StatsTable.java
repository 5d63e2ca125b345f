package io.plykit.cli.search;

import io.plykit.chess.search.Group;
import io.plykit.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Prints {@code stats} as a table. For a person it is aligned, and each group has a bar of its results. */
final class StatsTable {
    private static final List<String> FIGURES =
            List.of("games", "wins", "draws", "losses", "score", "opponents", "performance", "elo", "margin");

    private StatsTable() {}

    static void print(Console console, boolean isForPerson, List<String> keys, List<Group> groups) {
        var header = new ArrayList<>(keys);
        header.addAll(FIGURES);
        int figuresEnd = header.size();
        if (isForPerson) {
            header.add("");
        }
        var table = new TablePrinter(console, isForPerson, header, at -> at >= keys.size() && at < figuresEnd);
        for (Group group : groups) {
            var cells = new ArrayList<String>(header.size());
            for (Object value : group.toJson().values()) {
                cells.add(value instanceof String text ? TablePrinter.oneLine(text) : Objects.toString(value, ""));
            }
            if (isForPerson) {
                cells.add(ResultBar.of(group.wins(), group.draws(), group.losses()));
            }
            table.add(cells);
        }
        table.flush();
    }
}
