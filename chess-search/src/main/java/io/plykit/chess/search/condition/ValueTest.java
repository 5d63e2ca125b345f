package io.plykit.chess.search.condition;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.PlayerName;
import io.plykit.chess.search.tags.TagDecoding;
import io.plykit.chess.search.tags.TagNumbers;
import io.plykit.chess.search.times.TimeControl;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges one distinct value of a tag. A verdict is a set of the bits below. Any thread may use a test. */
public sealed interface ValueTest {
    int FAILS = 0;
    int PASSES = 1;
    int UNKNOWN = 2;

    /** The value fails, but is near the name that was typed. */
    int RESEMBLES = 4;

    /** The value was compared as text, and has a byte that does not fit the charset. */
    int UNDECODABLE = 8;

    /** The value is a time control such as {@code 90+30}, whose unit only each game's clocks can tell. */
    int DEPENDS_ON_CLOCKS = 16;

    int verdict(TagColumn column, int id, Charset charset);

    private static int passesIf(boolean passes) {
        return passes ? PASSES : FAILS;
    }

    private static int decoding(TagColumn column, int id, String text, Charset charset) {
        return TagDecoding.isLossy(column, id, text, charset) ? UNDECODABLE : 0;
    }

    /**
     * The value is a spelling of a name.
     *
     * @param label how notes on the spellings refer to the filter, or null if it only repeats another and makes none
     */
    record Name(PlayerName name, @Nullable String label) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            return verdict(column, id, charset, false);
        }

        /** Looking for names that come near takes longer. */
        public int verdict(TagColumn column, int id, Charset charset, boolean seeksNear) {
            byte[] bytes = column.bytes();
            int from = column.start(id);
            int to = column.end(id);
            boolean startsAsAName = from < to && bytes[from] > '?';
            if (startsAsAName && !(seeksNear ? name.mayResemble(bytes, from, to) : name.mayMatch(bytes, from, to))) {
                return FAILS;
            }
            String text = column.value(id, charset);
            return verdict(text, seeksNear) | decoding(column, id, text, charset);
        }

        private int verdict(String text, boolean seeksNear) {
            if (PlayerName.isUnknown(text)) {
                return UNKNOWN;
            } else if (name.matches(text)) {
                return PASSES;
            }
            return seeksNear && name.distance(text) != PlayerName.FAR ? RESEMBLES : FAILS;
        }
    }

    /** The value, as text, passes a test. With {@code mustBeKnown}, one such as {@code ?} counts as missing. */
    record Text(Predicate<String> test, boolean mustBeKnown) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            String text = column.value(id, charset);
            return (mustBeKnown && PlayerName.isUnknown(text) ? UNKNOWN : passesIf(test.test(text)))
                    | decoding(column, id, text, charset);
        }
    }

    /** The value is a rating or a player's number in some ranges. */
    record NumberIn(Ranges numbers) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            int number = TagNumbers.positive(column.bytes(), column.start(id), column.end(id));
            return number == TagNumbers.UNKNOWN ? UNKNOWN : passesIf(numbers.contains(number));
        }
    }

    /** All the days that the value may stand for lie from one to another, as {@link Dates} numbers them. */
    record DateIn(long firstDay, long lastDay) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            int date = Dates.parse(column.bytes(), column.start(id), column.end(id));
            return date == Dates.UNKNOWN ? UNKNOWN : passesIf(contains(date));
        }

        public boolean contains(int date) {
            return Dates.firstDay(date) >= firstDay && Dates.lastDay(date) <= lastDay;
        }
    }

    /** The value begins with an opening code in some ranges, where A00 is 0 and E99 is 499. */
    record EcoIn(Ranges codes) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            int code = number(column.bytes(), column.start(id), column.end(id));
            return code < 0 ? UNKNOWN : passesIf(codes.contains(code));
        }

        /** The number of the code with which some text begins, or -1. */
        public static int number(byte[] text, int from, int to) {
            if (to - from < "A00".length()) {
                return -1;
            }
            int volume = "abcde".indexOf(Character.toLowerCase(text[from]));
            int tens = Character.digit(text[from + 1], 10);
            int ones = Character.digit(text[from + 2], 10);
            return volume < 0 || tens < 0 || ones < 0 ? -1 : 100 * volume + 10 * tens + ones;
        }
    }

    /** The value is a time control of one of some speeds. */
    record SpeedIn(Set<Speed> speeds) implements ValueTest {
        @Override
        public int verdict(TagColumn column, int id, Charset charset) {
            TimeControl control = TimeControl.parse(column.value(id, StandardCharsets.UTF_8));
            if (control == null) {
                return UNKNOWN;
            }
            return control.dependsOnClocks() ? DEPENDS_ON_CLOCKS : passesIf(speeds.contains(control.speed()));
        }
    }
}
