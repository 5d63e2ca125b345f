package io.plykit.cli.search;

import io.plykit.chess.search.Group;
import io.plykit.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Prints {@code stats} as a table. For a person it is aligned, and each group has a bar of its results. */
final class StatsTable {
    private static final List<String> FIGURES =
            List.of("games", "wins", "draws", "losses", "score", "opponents", "performance", "elo", "margin");

    private static final int CHARACTERS_PER_WRITE = 1 << 14;

    private StatsTable() {}

    static void print(Console console, boolean isForPerson, List<String> keys, List<Group> groups) {
        var header = new ArrayList<>(keys);
        header.addAll(FIGURES);
        if (isForPerson) {
            printAligned(console, header, keys.size(), groups);
            return;
        }
        // A base has a row for each of its players, and making a string of each cell would take longer than the search.
        var text = new StringBuilder(String.join("\t", header)).append('\n');
        for (Group group : groups) {
            if (addRow(group, keys.size(), text).append('\n').length() > CHARACTERS_PER_WRITE) {
                console.print(text.toString());
                text.setLength(0);
            }
        }
        console.print(text.toString());
    }

    private static void printAligned(Console console, List<String> header, int keys, List<Group> groups) {
        int bar = header.size();
        header.add("");
        var table = new TablePrinter(console, true, header, column -> column >= keys && column < bar);
        for (Group group : groups) {
            StringBuilder row = addRow(group, keys, new StringBuilder()).append('\t');
            row.append(ResultBar.of(group.wins(), group.draws(), group.losses()));
            table.add(List.of(row.toString().split("\t", -1)));
        }
        table.flush();
    }

    /** Adds a group's cells, with tabs between them. */
    private static StringBuilder addRow(Group group, int keys, StringBuilder text) {
        for (int key = 0; key < keys; key++) {
            text.append(TablePrinter.oneLine(group.key(key).orElse(""))).append('\t');
        }
        text.append(group.games()).append('\t').append(group.wins()).append('\t');
        text.append(group.draws()).append('\t').append(group.losses());
        addCell(group.score(), 1000, text);
        addCell(group.opponents(), 1, text);
        addCell(group.performance(), 1, text);
        addCell(group.elo(), 10, text);
        addCell(group.margin(), 10, text);
        return text;
    }

    /** Adds a figure to the nearest whole, tenth or thousandth, as {@link Group#toJson} has it. */
    private static void addCell(OptionalDouble figure, int parts, StringBuilder text) {
        text.append('\t');
        if (figure.isPresent()) {
            long count = Math.round(figure.getAsDouble() * parts);
            (count < 0 ? text.append('-') : text).append(Math.abs(count) / parts);
            if (parts > 1) {
                // The decimals are written behind a 1, which keeps their zeros and then gives way to the point.
                int point = text.length();
                text.append(parts + Math.abs(count) % parts).setCharAt(point, '.');
            }
        }
    }
}
