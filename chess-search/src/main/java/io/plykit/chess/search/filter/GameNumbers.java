package io.plykit.chess.search.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.search.filter.Ranges.Span;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** The filter on games' numbers in their file. */
record GameNumbers(Ranges numbers, boolean isTwin) {
    private static final Pattern SPACED_RANGE_SIGN = Pattern.compile(" ?(-|\\.\\.) ?");

    static Ranges parse(String list) {
        List<Span> spans = spans(list);
        if (spans.isEmpty()) {
            throw new IllegalArgumentException("it needs a number");
        }
        return new Ranges(spans);
    }

    /** Reads numbers and ranges, on any number of lines. They may stand under the heading that a list gives them. */
    static Ranges read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException("it is a folder, not a file");
        }
        var spans = new ArrayList<Span>();
        try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                String text = line.replace("\uFEFF", "").replace('"', ' ').strip();
                if (text.indexOf('\0') >= 0) {
                    throw new IllegalArgumentException("it is not plain text; if it is UTF-16, save it as UTF-8");
                }
                try {
                    spans.addAll(text.equalsIgnoreCase("game") ? List.of() : spans(text));
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException("line " + number + ": " + e.getMessage(), e);
                }
            }
        }
        return new Ranges(spans);
    }

    private static List<Span> spans(String list) {
        var spans = new ArrayList<Span>();
        var items = new StringTokenizer(SPACED_RANGE_SIGN.matcher(list).replaceAll("$1"), ",; \t\r\n\u00A0");
        while (items.hasMoreTokens()) {
            spans.add(Ranges.span(items.nextToken(), true, GameNumbers::number));
        }
        return spans;
    }

    private static Span number(String text) {
        Span number = Ranges.number(text);
        if (number.first() == 0) {
            throw new IllegalArgumentException("games count from 1");
        }
        return number;
    }

    /** Whether it holds for any game from one number to another. */
    boolean holdsForAny(long first, long last) {
        return isTwin ? !numbers.covers(first, last) : numbers.overlaps(first, last);
    }
}
