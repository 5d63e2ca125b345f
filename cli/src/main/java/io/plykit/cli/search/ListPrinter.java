package io.plykit.cli.search;

import io.plykit.chess.search.GameSummary;
import io.plykit.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Prints {@code find --list}: in aligned columns for a person, and separated by tabs for a program. */
final class ListPrinter {
    /** The columns' widths are those of the first rows, which wait for that. Later rows only widen them. */
    private static final int MOST_WAITING = 1000;

    private static final Set<String> NUMBERS = Set.of("game", "ply", "WhiteElo", "BlackElo");

    private final Console console;
    private final boolean aligns;
    private final boolean hasLines;
    private final List<String> header = new ArrayList<>(List.of("file", "game", "ply"));
    private final int[] widths;
    private final List<List<String>> waiting = new ArrayList<>();

    ListPrinter(Console console, boolean aligns, boolean hasLines) {
        this.console = console;
        this.aligns = aligns;
        this.hasLines = hasLines;
        header.addAll(GameSummary.USUAL_TAGS);
        if (hasLines) {
            header.add("line");
        }
        widths = new int[header.size()];
        waiting.add(header);
    }

    /** Whether {@link #add} would now write to standard output. */
    boolean isFull() {
        return !aligns || waiting.size() >= MOST_WAITING;
    }

    void add(GameSummary row) {
        if (isFull()) {
            flush();
        }
        var cells = new ArrayList<String>(header.size());
        cells.add(oneLine(row.file()));
        cells.add(Long.toString(row.number()));
        cells.add(row.ply().isEmpty() ? "" : Integer.toString(row.ply().getAsInt()));
        GameSummary.USUAL_TAGS.forEach(tag -> cells.add(oneLine(row.tag(tag).orElse(""))));
        if (hasLines) {
            cells.add(row.line().orElse(""));
        }
        waiting.add(cells);
    }

    private static String oneLine(String text) {
        return Console.printable(text.replace('\t', ' ').replace('\n', ' '));
    }

    void flush() {
        for (List<String> cells : aligns ? waiting : List.<List<String>>of()) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], width(cells.get(column)));
            }
        }
        for (List<String> cells : waiting) {
            console.println(aligns ? aligned(cells) : String.join("\t", cells));
        }
        waiting.clear();
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }

    private String aligned(List<String> cells) {
        var line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(widths[column] - width(cell));
            line.append(NUMBERS.contains(header.get(column)) ? padding + cell : cell + padding)
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }
}
