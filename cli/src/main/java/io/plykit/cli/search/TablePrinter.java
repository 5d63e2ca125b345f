package io.plykit.cli.search;

import io.plykit.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Prints rows under a header: in aligned columns for a person, and separated by tabs for a program. */
final class TablePrinter {
    /** The columns' widths are those of the first rows, which wait for that. Later rows only widen them. */
    private static final int MOST_WAITING = 1000;

    private final Console console;
    private final boolean aligns;
    private final IntPredicate isNumber;
    private final int[] widths;
    private final List<List<String>> waiting = new ArrayList<>();

    /** The columns of numbers are aligned on the right. */
    TablePrinter(Console console, boolean aligns, List<String> header, IntPredicate isNumber) {
        this.console = console;
        this.aligns = aligns;
        this.isNumber = isNumber;
        widths = new int[header.size()];
        waiting.add(header);
    }

    /** Users' text as a cell, which can neither break its row nor steer the terminal. */
    static String oneLine(String text) {
        return Console.printable(text.replace('\t', ' ').replace('\n', ' '));
    }

    /** Whether {@link #add} would now write to standard output. */
    boolean isFull() {
        return !aligns || waiting.size() >= MOST_WAITING;
    }

    void add(List<String> cells) {
        if (isFull()) {
            flush();
        }
        waiting.add(cells);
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
            line.append(isNumber.test(column) ? padding + cell : cell + padding).append("  ");
        }
        return line.toString().stripTrailing();
    }
}
