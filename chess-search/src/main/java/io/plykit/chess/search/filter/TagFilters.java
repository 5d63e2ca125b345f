package io.plykit.chess.search.filter;

import static io.plykit.chess.search.filter.BatchTags.FAILS;
import static io.plykit.chess.search.filter.BatchTags.PASSES;
import static io.plykit.chess.search.filter.BatchTags.UNKNOWN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.search.filter.Ranges.Span;
import io.plykit.chess.search.filter.ValueFilter.Rule;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import io.plykit.chess.search.tags.Speed;
import io.plykit.chess.search.tags.TagNumbers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Makes the filters on tags from their typed values. A bad value is an {@link IllegalArgumentException}. */
final class TagFilters {
    private static final int ECO_LENGTH = 3;

    private TagFilters() {}

    static TagFilter fideId(String text) {
        Span id = Ranges.number(text);
        return numbers(List.of("WhiteFideId", "BlackFideId"), Rule.EITHER, new Ranges(List.of(id)));
    }

    static TagFilter rating(String text, String... tags) {
        Ranges range = Ranges.ofNumbers(text);
        if (!text.contains("..") && !text.contains("-")) {
            throw new IllegalArgumentException(
                    "a rating needs a range: " + text + ".. for at least that, or .." + text + " for at most");
        }
        return numbers(List.of(tags), Rule.BOTH, range);
    }

    private static TagFilter numbers(List<String> names, Rule rule, Ranges range) {
        return new ValueFilter(names, rule, (tags, column, id) -> {
            int number = TagNumbers.positive(column.bytes(), column.start(id), column.end(id));
            return number == TagNumbers.UNKNOWN ? UNKNOWN : verdict(range.contains(number));
        });
    }

    static TagFilter event(String text) {
        String wanted = FoldedText.of(text);
        if (wanted.isEmpty()) {
            throw new IllegalArgumentException("it needs some text");
        }
        return new ValueFilter("Event", (tags, column, id) -> {
            String event = tags.text(column, id);
            return PlayerName.isUnknown(event)
                    ? UNKNOWN
                    : verdict(FoldedText.of(event).contains(wanted));
        });
    }

    static boolean hasRegex(String text) {
        return text.startsWith("~", operatorAt(text));
    }

    private static int operatorAt(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) != '=' && text.charAt(at) != '~') {
            at++;
        }
        return at;
    }

    static TagFilter tag(String text) {
        int operator = operatorAt(text);
        String name = text.substring(0, operator).strip();
        if (operator == text.length() || !name.matches("[^\\s\"\\[\\]!]+")) {
            throw new IllegalArgumentException("it takes a tag's name and then =VALUE or ~REGEX");
        }
        String value = text.substring(operator + 1);
        Predicate<String> test = hasRegex(text) ? LinearRegex.finder(value) : value::equals;
        return new ValueFilter(name, (tags, column, id) -> verdict(test.test(tags.text(column, id))));
    }

    static TagFilter date(String text) {
        Span range = Ranges.span(text, false, TagFilters::days);
        return new ValueFilter(List.of("Date", "UTCDate"), Rule.FIRST_KNOWN, (tags, column, id) -> {
            int date = Dates.parse(column.bytes(), column.start(id), column.end(id));
            return date == Dates.UNKNOWN
                    ? UNKNOWN
                    : verdict(Dates.firstDay(date) >= range.first() && Dates.lastDay(date) <= range.last());
        });
    }

    private static Span days(String text) {
        int date = Dates.parse(text.getBytes(US_ASCII), 0, text.length());
        int knownParts = date == Dates.UNKNOWN ? 0 : Dates.month(date) == 0 ? 1 : Dates.day(date) == 0 ? 2 : 3;
        if (knownParts == 0 || !text.matches("\\d{4}([-./]\\d\\d?){" + (knownParts - 1) + "}")) {
            throw new IllegalArgumentException(
                    "'" + text + "' is no year, month or day such as 2021, 2021-06 or 2021-06-30");
        }
        return new Span(Dates.firstDay(date), Dates.lastDay(date));
    }

    static TagFilter eco(String text) {
        var spans = new ArrayList<Span>();
        for (String range : Words.alternatives(text)) {
            spans.add(Ranges.span(range, true, TagFilters::ecoCodes));
        }
        var codes = new Ranges(spans);
        return new ValueFilter("ECO", (tags, column, id) -> {
            int code = ecoCode(column.bytes(), column.start(id), column.end(id));
            return code < 0 ? UNKNOWN : verdict(codes.contains(code));
        });
    }

    /** {@code B} stands for B00 to B99, and {@code B2} for B20 to B29. */
    private static Span ecoCodes(String text) {
        if (!text.matches("[A-Ea-e]\\d{0,2}")) {
            throw new IllegalArgumentException("'" + text + "' is no opening code from A00 to E99");
        }
        return new Span(
                ecoCode((text + "00").getBytes(US_ASCII), 0, ECO_LENGTH),
                ecoCode((text + "99").getBytes(US_ASCII), 0, ECO_LENGTH));
    }

    /** A00 is 0 and E99 is 499. Anything else is -1. */
    private static int ecoCode(byte[] text, int from, int to) {
        if (to - from < ECO_LENGTH) {
            return -1;
        }
        int volume = "abcde".indexOf(Character.toLowerCase(text[from]));
        int tens = Character.digit(text[from + 1], 10);
        int ones = Character.digit(text[from + 2], 10);
        return volume < 0 || tens < 0 || ones < 0 ? -1 : 100 * volume + 10 * tens + ones;
    }

    static TagFilter speed(String text) {
        Set<Speed> wanted = EnumSet.noneOf(Speed.class);
        for (String name : Words.alternatives(text)) {
            wanted.add(Words.oneOf(name, List.of(Speed.values())));
        }
        return new ValueFilter("TimeControl", (tags, column, id) -> {
            Speed speed = Speed.of(column.value(id, tags.charset));
            return speed == null ? UNKNOWN : verdict(wanted.contains(speed));
        });
    }

    private static int verdict(boolean passes) {
        return passes ? PASSES : FAILS;
    }
}
