package io.plykit.chess.search.flags;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.search.condition.LinearRegex;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Ranges.Span;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.TagTest.Rule;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the typed values of the filters on tags. A bad one is an {@link IllegalArgumentException} that gives the reason. */
final class TagFlags {
    private TagFlags() {}

    static TagTest name(String flag, String typed, List<String> tags) {
        var name = new ValueTest.Name(new PlayerName(typed), FilterException.asTyped(flag, typed));
        return new TagTest(tags, Rule.EITHER, name);
    }

    static TagTest fideId(String text) {
        var id = new Ranges(List.of(Ranges.number(text)));
        return new TagTest(TagTest.FIDE_IDS, Rule.EITHER, new ValueTest.NumberIn(id));
    }

    static TagTest rating(String text, List<String> tags) {
        Ranges range = Ranges.ofNumbers(text);
        if (!text.contains("..") && !text.contains("-")) {
            throw new IllegalArgumentException(
                    "a rating needs a range: " + text + ".. for at least that, or .." + text + " for at most");
        }
        return new TagTest(tags, Rule.BOTH, new ValueTest.NumberIn(range));
    }

    static TagTest event(String text) {
        return new TagTest("Event", new ValueTest.Text(FoldedText.finder(Words.someText(text)), true));
    }

    static TagTest tag(String text) {
        int operator = 0;
        while (operator < text.length() && text.charAt(operator) != '=' && text.charAt(operator) != '~') {
            operator++;
        }
        String name = text.substring(0, operator).strip();
        if (operator == text.length() || !name.matches("[^\\s\"\\[\\]!]+")) {
            throw new IllegalArgumentException("it takes a tag's name and then =VALUE or ~REGEX");
        }
        String value = text.substring(operator + 1);
        boolean isRegex = text.charAt(operator) == '~';
        return new TagTest(name, new ValueTest.Text(isRegex ? LinearRegex.finder(value) : value::equals, false));
    }

    static TagTest date(String text) {
        Span range = Ranges.span(text, false, TagFlags::days);
        return TagTest.ofDate(range.first(), range.last());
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

    static TagTest eco(String text) {
        var spans = new ArrayList<Span>();
        for (String range : Words.alternatives(text)) {
            spans.add(Ranges.span(range, true, TagFlags::ecoCodes));
        }
        return new TagTest("ECO", new ValueTest.EcoIn(new Ranges(spans)));
    }

    /** {@code B} stands for B00 to B99, and {@code B2} for B20 to B29. */
    private static Span ecoCodes(String text) {
        if (!text.matches("[A-Ea-e]\\d{0,2}")) {
            throw new IllegalArgumentException("'" + text + "' is no opening code from A00 to E99");
        }
        return new Span(ecoCode(text + "00"), ecoCode(text + "99"));
    }

    private static int ecoCode(String text) {
        return ValueTest.EcoIn.number(text.getBytes(US_ASCII), 0, text.length());
    }

    static TagTest speed(String text) {
        Set<Speed> wanted = EnumSet.noneOf(Speed.class);
        for (String name : Words.alternatives(text)) {
            wanted.add(Words.oneOf(name, List.of(Speed.values())));
        }
        return new TagTest("TimeControl", new ValueTest.SpeedIn(wanted));
    }
}
