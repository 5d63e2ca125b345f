package io.plykit.chess.search.tags;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ratings or the dates of a batch's games. The tag is read when first asked for, and each value is parsed once. */
public final class TagNumbers {
    public static final int UNKNOWN = -1;

    private static final int MOST_DIGITS = 9;

    /** Gives the positive number that a value stands for, or {@link #UNKNOWN}. */
    public interface Parser {
        int parse(byte[] text, int from, int to);
    }

    private final Batch batch;
    private final String tag;
    private final Parser parser;
    private final @Nullable TagNumbers fallback;
    private final @Nullable IntUnaryOperator stored;
    private @Nullable TagColumn column;
    private int[] ids = {};

    /** The number of each value, or 0 until it is parsed. */
    private int[] numbers = {};

    private TagNumbers(Batch batch, String tag, Parser parser, @Nullable TagNumbers fallback) {
        this.batch = batch;
        this.tag = tag;
        this.parser = parser;
        this.fallback = fallback;
        stored = batch instanceof StoredNumbers indexed ? indexed.numbersOf(tag) : null;
    }

    /** The ratings in {@code WhiteElo} or {@code BlackElo}. */
    public static TagNumbers ratings(Batch batch, String tag) {
        return new TagNumbers(batch, tag, TagNumbers::positive, null);
    }

    /** The {@link Dates} in {@code Date}, or in {@code UTCDate} where that has no year. */
    public static TagNumbers dates(Batch batch) {
        return new TagNumbers(batch, "Date", Dates::parse, new TagNumbers(batch, "UTCDate", Dates::parse, null));
    }

    public int of(int game) throws IOException {
        if (stored != null) {
            return stored.applyAsInt(game);
        } else if (column == null) {
            column = batch.tag(tag);
            ids = column.ids();
            numbers = new int[column.valueCount()];
        }
        int id = ids[game];
        if (id != TagColumn.MISSING && numbers[id] == 0) {
            numbers[id] = parser.parse(column.bytes(), column.start(id), column.end(id));
        }
        int number = id == TagColumn.MISSING ? UNKNOWN : numbers[id];
        return number == UNKNOWN && fallback != null ? fallback.of(game) : number;
    }

    /** Reads a rating or a player's number. Files write 0 for a player who has none, so that is unknown. */
    public static int positive(byte[] text, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && text[start] == ' ') {
            start++;
        }
        while (start < end && text[end - 1] == ' ') {
            end--;
        }
        int number = digits(text, start, end);
        return number == 0 ? UNKNOWN : number;
    }

    static int digits(byte[] text, int from, int to) {
        if (from == to || to - from > MOST_DIGITS) {
            return UNKNOWN;
        }
        int number = 0;
        for (int at = from; at < to; at++) {
            if (text[at] < '0' || text[at] > '9') {
                return UNKNOWN;
            }
            number = 10 * number + text[at] - '0';
        }
        return number;
    }
}
