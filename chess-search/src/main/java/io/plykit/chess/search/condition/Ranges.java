package io.plykit.chess.search.condition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A set of numbers, typed as ranges that include their ends: {@code A..B}, {@code A..}, {@code ..B} or {@code A}. */
public final class Ranges {
    public static final Ranges NONE = new Ranges(List.of());

    /** The numbers that one typed value stands for. A year, for one, stands for all its days. */
    public record Span(long first, long last) {}

    /** Reads a value of a range, or throws {@link IllegalArgumentException}. */
    public interface ValueReader {
        Span read(String text);
    }

    /** The spans' ends, in order. Spans that overlap or touch are joined. */
    private final long[] firsts;

    private final long[] lasts;

    public Ranges(List<Span> spans) {
        var sorted = new ArrayList<>(spans);
        sorted.sort(Comparator.comparingLong(Span::first));
        long[] starts = new long[sorted.size()];
        long[] ends = new long[sorted.size()];
        int count = 0;
        for (Span span : sorted) {
            if (count > 0 && span.first - 1 <= ends[count - 1]) {
                ends[count - 1] = Math.max(ends[count - 1], span.last);
            } else {
                starts[count] = span.first;
                ends[count++] = span.last;
            }
        }
        firsts = Arrays.copyOf(starts, count);
        lasts = Arrays.copyOf(ends, count);
    }

    /**
     * Reads one range of whole numbers, which may also be {@code A-B} or {@code A-}.
     *
     * @throws IllegalArgumentException with the reason, if it is none
     */
    public static Ranges ofNumbers(String text) {
        return new Ranges(List.of(span(text, true, Ranges::number)));
    }

    public static Span number(String text) {
        if (!text.matches("\\d{1,18}")) {
            throw new IllegalArgumentException("'" + text + "' is no whole number");
        }
        return new Span(Long.parseLong(text), Long.parseLong(text));
    }

    /** Reads one range. With {@code allowsHyphen}, its values have none, and one may stand for the two dots. */
    public static Span span(String text, boolean allowsHyphen, ValueReader values) {
        String separator = allowsHyphen && !text.contains("..") ? "-" : "..";
        int at = text.indexOf(separator);
        if (at < 0) {
            return values.read(text.strip());
        }
        String low = text.substring(0, at).strip();
        String high = text.substring(at + separator.length()).strip();
        if (low.isEmpty() && (high.isEmpty() || separator.equals("-"))) {
            throw new IllegalArgumentException("a range is A..B, A.. or ..B");
        }
        long first = low.isEmpty() ? 0 : values.read(low).first;
        long last = high.isEmpty() ? Long.MAX_VALUE : values.read(high).last;
        if (first > last) {
            throw new IllegalArgumentException("the range ends before it begins");
        }
        return new Span(first, last);
    }

    /** The least number, or {@link Long#MAX_VALUE} if there is none. */
    public long first() {
        return firsts.length == 0 ? Long.MAX_VALUE : firsts[0];
    }

    public boolean contains(long number) {
        return overlaps(number, number);
    }

    /** Whether it has any number from one to another. */
    public boolean overlaps(long first, long last) {
        int span = spanAtOrBefore(last);
        return span >= 0 && lasts[span] >= first;
    }

    /** Whether it has every number from one to another. */
    public boolean covers(long first, long last) {
        int span = spanAtOrBefore(first);
        return span >= 0 && lasts[span] >= last;
    }

    private int spanAtOrBefore(long number) {
        int found = Arrays.binarySearch(firsts, number);
        return found >= 0 ? found : -found - 2;
    }
}
