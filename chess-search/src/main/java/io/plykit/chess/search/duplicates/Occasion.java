package io.plykit.chess.search.duplicates;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.TagNumbers;
import java.util.List;

/**
 * The tags that say when and where a game was played, each packed into an int. A date, a round and a time have up to
 * three numbers, of which any may be unknown. Any other value is a hash, and agrees only with itself.
 *
 * <pre>
 * 31   30 … 17   16 … 8   7 … 0
 *  0   first     second   third     each number plus 1, or 0 if it is unknown
 *  1   a hash of the value
 * </pre>
 */
final class Occasion {
    /** A tag that is missing, or says nothing. */
    static final int UNKNOWN = 0;

    /** A tag, and how its value is packed. */
    record Tag(String name, TagNumbers.Parser packer) {}

    /** They start with the date that the filters read, which is that of {@code UTCDate} if {@code Date} has none. */
    static final List<Tag> TAGS = List.of(
            new Tag("Date", Occasion::date),
            new Tag("UTCDate", Occasion::date),
            new Tag("Round", Occasion::numbers),
            new Tag("UTCTime", Occasion::numbers),
            new Tag("Time", Occasion::numbers),
            new Tag("StartTime", Occasion::numbers),
            new Tag("EndTime", Occasion::numbers),
            new Tag("Link", Occasion::link),
            new Tag("GameId", Occasion::link),
            new Tag("Site", Occasion::site));

    private static final int[] SHIFTS = {17, 8, 0};
    private static final int[] MASKS = {(1 << 14) - 1, (1 << 9) - 1, (1 << 8) - 1};

    private Occasion() {}

    /** Whether two values can be of one game: the same, or one is missing or less exact. */
    static boolean agree(int one, int other) {
        if (one == other || one == UNKNOWN || other == UNKNOWN) {
            return true;
        }
        boolean agree = one > 0 && other > 0;
        for (int part = 0; part < SHIFTS.length; part++) {
            int first = one >> SHIFTS[part] & MASKS[part];
            int second = other >> SHIFTS[part] & MASKS[part];
            agree &= first == second || first == 0 || second == 0;
        }
        return agree;
    }

    private static int date(byte[] text, int from, int to) {
        int date = Dates.parse(text, from, to);
        return date == Dates.UNKNOWN
                ? UNKNOWN
                : Dates.year(date) << SHIFTS[0] | Dates.month(date) << SHIFTS[1] | Dates.day(date);
    }

    /** Reads {@code 3.12}, {@code ?.4} or {@code 13:02:11}. */
    private static int numbers(byte[] text, int from, int to) {
        int packed = UNKNOWN;
        int part = 0;
        int number = -1;
        for (int at = from; at <= to; at++) {
            int c = at < to ? text[at] : '.';
            if (c >= '0' && c <= '9' && part < SHIFTS.length && number < MASKS[0]) {
                number = 10 * Math.max(number, 0) + c - '0';
            } else if ((c == '.' || c == ':') && (number < 0 || number < MASKS[part])) {
                packed |= number < 0 ? 0 : (number + 1) << SHIFTS[part];
                part++;
                number = -1;
            } else if (number >= 0 ? c != ' ' || hasMore(text, at, to) : c != '?' && c != '-' && c != ' ') {
                return hashed(text, from, to);
            }
        }
        return packed;
    }

    private static boolean hasMore(byte[] text, int from, int to) {
        return !new String(text, from, to - from, ISO_8859_1).isBlank();
    }

    private static int site(byte[] text, int from, int to) {
        return addressStart(text, from, to) > from ? link(text, from, to) : UNKNOWN;
    }

    /** One address may be written with either scheme, and with a slash at its end. */
    private static int link(byte[] text, int from, int to) {
        int start = addressStart(text, from, to);
        int end = to > start && text[to - 1] == '/' ? to - 1 : to;
        boolean saysNothing = end == start || (end == start + 1 && (text[start] == '?' || text[start] == '-'));
        return saysNothing ? UNKNOWN : hashed(text, start, end);
    }

    private static int addressStart(byte[] text, int from, int to) {
        int at = from;
        for (String prefix : List.of("http://", "https://", "www.")) {
            at += startsWith(prefix, text, at, to) ? prefix.length() : 0;
        }
        return at;
    }

    private static boolean startsWith(String prefix, byte[] text, int from, int to) {
        boolean starts = to - from >= prefix.length();
        for (int i = 0; starts && i < prefix.length(); i++) {
            starts = (text[from + i] | 0x20) == prefix.charAt(i);
        }
        return starts;
    }

    private static int hashed(byte[] text, int from, int to) {
        return Integer.MIN_VALUE | (int) Hashes.add(Hashes.EMPTY, text, from, to);
    }
}
