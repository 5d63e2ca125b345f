package io.plykit.cli.search;

import static io.plykit.cli.search.TablePrinter.oneLine;

import io.plykit.chess.search.GameSummary;
import io.plykit.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Prints {@code find --list}. */
final class ListPrinter {
    private static final Set<String> NUMBERS = Set.of("game", "ply", "WhiteElo", "BlackElo");

    private final TablePrinter table;
    private final boolean hasLines;

    ListPrinter(Console console, boolean aligns, boolean hasLines) {
        this.hasLines = hasLines;
        var header = new ArrayList<>(List.of("file", "game", "ply"));
        header.addAll(GameSummary.USUAL_TAGS);
        if (hasLines) {
            header.add("line");
        }
        table = new TablePrinter(console, aligns, header, column -> NUMBERS.contains(header.get(column)));
    }

    /** Whether {@link #add} would now write to standard output. */
    boolean isFull() {
        return table.isFull();
    }

    void add(GameSummary row) {
        var cells = new ArrayList<String>();
        cells.add(oneLine(row.file()));
        cells.add(Long.toString(row.number()));
        cells.add(row.ply().isEmpty() ? "" : Integer.toString(row.ply().getAsInt()));
        GameSummary.USUAL_TAGS.forEach(tag -> cells.add(oneLine(row.tag(tag).orElse(""))));
        if (hasLines) {
            cells.add(row.line().orElse(""));
        }
        table.add(cells);
    }

    void flush() {
        table.flush();
    }
}
