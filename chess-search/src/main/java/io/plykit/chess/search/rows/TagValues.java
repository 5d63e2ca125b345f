package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.table.ValueType;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.TagDecoding;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One tag of some matches, as typed values. Each distinct value is converted once, when a match first needs it. */
public final class TagValues<T> {
    private static final int MOST_DIGITS = 10;
    private static final String UNKNOWN = "?";

    /** Reads a number, or a date as days since 1970. It returns null for a value that is none. */
    private interface NumberReader {
        @Nullable
        Integer read(byte[] text, int from, int to);
    }

    private interface Converter<T> {
        /** Returns null for a value that is not of the type. The match is the one to name in a message. */
        @Nullable
        T convert(TagColumn column, int id, int match) throws IOException;
    }

    private final Matches matches;
    private final TagColumn column;
    private final Converter<T> converter;
    private final int[] ids;
    private final boolean[] isConverted;
    private final @Nullable Object[] values;

    private TagValues(Matches matches, String tag, Converter<T> converter) throws IOException {
        this.matches = matches;
        this.converter = converter;
        column = matches.batch().tag(tag);
        ids = column.ids();
        isConverted = new boolean[column.valueCount()];
        values = new Object[column.valueCount()];
    }

    /** The cells of a tag's column: UTF-8 in a {@code byte[]}, or an {@link Integer} for a number or a day since 1970. */
    static TagValues<?> of(TableColumn tag, Matches matches, Decoding decoding) throws IOException {
        return tag.type() == ValueType.TEXT ? texts(matches, tag.name(), decoding) : numbers(matches, tag);
    }

    static TagValues<Integer> ratings(Matches matches, String tag) throws IOException {
        return numbers(matches, new TableColumn(tag, Field.TAG, ValueType.INTEGER));
    }

    private static TagValues<Integer> numbers(Matches matches, TableColumn tag) throws IOException {
        NumberReader reader = readerOf(tag);
        return new TagValues<>(
                matches,
                tag.name(),
                (column, id, match) -> reader.read(column.bytes(), column.start(id), column.end(id)));
    }

    private static NumberReader readerOf(TableColumn tag) {
        if (tag.type() == ValueType.DATE) {
            return TagValues::epochDay;
        } else if (tag.name().toLowerCase(Locale.ROOT).endsWith("elo")) {
            return TagValues::rating;
        }
        return (text, from, to) -> integer(new String(text, from, to - from, US_ASCII).strip());
    }

    /** The cell that a tag's value gives: a String, an Integer, a LocalDate or null. */
    public static @Nullable Object cellOf(TableColumn tag, String value) {
        if (tag.type() == ValueType.TEXT) {
            return value.equals(UNKNOWN) ? null : value;
        }
        byte[] text = value.getBytes(UTF_8);
        Integer number = readerOf(tag).read(text, 0, text.length);
        return number != null && tag.type() == ValueType.DATE ? LocalDate.ofEpochDay(number) : number;
    }

    private static @Nullable Integer rating(byte[] text, int from, int to) {
        int rating = TagNumbers.positive(text, from, to);
        return rating == TagNumbers.UNKNOWN ? null : rating;
    }

    private static TagValues<byte[]> texts(Matches matches, String tag, Decoding decoding) throws IOException {
        return new TagValues<>(matches, tag, (column, id, match) -> {
            String text = column.value(id, decoding.charset());
            if (TagDecoding.isLossy(column, id, text, decoding.charset())) {
                decoding.reportMisfit(matches, match);
            }
            return text.equals(UNKNOWN) ? null : text.getBytes(UTF_8);
        });
    }

    private static @Nullable Integer integer(String text) {
        int firstDigit = text.startsWith("+") || text.startsWith("-") ? 1 : 0;
        if (text.length() == firstDigit || text.length() > firstDigit + MOST_DIGITS) {
            return null;
        }
        for (int at = firstDigit; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return null;
            }
        }
        long number = Long.parseLong(text);
        return number == (int) number ? (int) number : null;
    }

    private static @Nullable Integer epochDay(byte[] text, int from, int to) {
        int date = Dates.parse(text, from, to);
        if (date == Dates.UNKNOWN || Dates.day(date) == 0) {
            return null;
        }
        return (int) LocalDate.of(Dates.year(date), Dates.month(date), Dates.day(date))
                .toEpochDay();
    }

    /** A match's value, or null if it lacks the tag, has {@code ?}, or has something of another type. */
    @SuppressWarnings("unchecked")
    public @Nullable T of(int match) throws IOException {
        int id = ids[matches.game(match)];
        if (id == TagColumn.MISSING) {
            return null;
        } else if (!isConverted[id]) {
            values[id] = converter.convert(column, id, match);
            isConverted[id] = true;
        }
        return (T) values[id];
    }

    /** The same, as the cell of a column. A value that is lost on the way is noted. */
    @Nullable
    T cell(int match, String columnName) throws IOException {
        T value = of(match);
        if (value == null) {
            noteIfLost(matches, match, column, columnName);
        }
        return value;
    }

    /** A value such as {@code ?}, {@code -} or {@code 0000.00.00} only says that it is unknown, so nothing is lost. */
    static void noteIfLost(Matches matches, int match, TagColumn tag, String columnName) throws IOException {
        int id = tag.ids()[matches.game(match)];
        if (id != TagColumn.MISSING
                && tag.value(id, ISO_8859_1)
                        .chars()
                        .anyMatch(c -> c > 127 || (c != '0' && Character.isLetterOrDigit(c)))) {
            matches.diagnostics().noteMisfits(columnName, 1);
        }
    }
}
