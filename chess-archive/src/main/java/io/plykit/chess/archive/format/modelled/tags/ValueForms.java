package io.plykit.chess.archive.format.modelled.tags;

import static io.plykit.chess.archive.text.Bytes.isDigit;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Bytes;

/**
 * Codes a tag's value that was none of the candidates: as a number, a time of day, an earlier value, a variation on the
 * last value, or else letter by letter.
 */
final class ValueForms {
    static final long NOT_A_NUMBER = Long.MIN_VALUE;

    /** The last value with another random ending, as in a game's address. */
    static final int RANDOM = 0;

    private static final int NUMBER = 1;
    private static final int TIME = 2;
    private static final int KNOWN = 3;

    /** The last value with other numbers in it. */
    private static final int DIGITS = 4;

    private static final int TEXT = 5;

    private static final int MOST_DIGITS = 15;
    private static final int DAY = 24 * 60 * 60;
    private static final int LONGEST_RANDOM = 16;
    private static final String[] ALPHABETS = {"abcdefghijklmnopqrstuvwxyz", "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    };

    /** What the caller expects of a number or a time, or {@link #NOT_A_NUMBER}, and two hints about the value. */
    long expected;

    int hint;
    int otherHint;

    private final BlockCoders coders;
    private final NumberModel model;
    private final Bytes out = new Bytes(64, ParsedGame.LONGEST_TEXT);

    ValueForms(BlockCoders coders) {
        this.coders = coders;
        this.model = coders.tags;
    }

    String code(TagHistory tag, String given) {
        int form = coders.decoding ? 0 : formOf(tag, given);
        form = model.about(SymbolTopic.FORM.of(tag.id), tag.lastForm, hint).choice(form, TEXT + 1);
        tag.lastForm = form;
        out.length = 0;
        switch (form) {
            case NUMBER -> number(tag, given);
            case TIME -> time(tag, given);
            case KNOWN -> {
                return tag.values.known(model, hint, otherHint, given);
            }
            case RANDOM -> random(tag, given);
            case DIGITS -> digits(tag, given);
            default -> out.add(coders.shortText.code(model.coder, tag.slot + 1, given));
        }
        String value = coders.decoding ? out.toString() : given;
        if (form >= DIGITS
                || (form == RANDOM && tag.role == TagHistory.Role.EVENT)
                || tag.role == TagHistory.Role.TIME_CONTROL) {
            tag.values.add(value);
        }
        return value;
    }

    private static int formOf(TagHistory tag, String value) {
        boolean countsUp = tag.role == TagHistory.Role.DATE || tag.role == TagHistory.Role.ROUND;
        if (tag.role != TagHistory.Role.TIME_CONTROL && parse(value) != NOT_A_NUMBER) {
            return NUMBER;
        } else if (seconds(value) >= 0) {
            return TIME;
        } else if (countsUp && differsInDigits(value, tag.last)) {
            return DIGITS;
        } else if (tag.values.knows(value)) {
            return KNOWN;
        } else if (tag.role != TagHistory.Role.OPENING && differsInDigits(value, tag.last)) {
            return DIGITS;
        }
        return randomStart(tag, value) >= 0 ? RANDOM : TEXT;
    }

    /** A whole number with any sign and no zeros in front, or {@link #NOT_A_NUMBER}. */
    static long parse(String value) {
        int first = value.startsWith("+") || value.startsWith("-") ? 1 : 0;
        int length = value.length() - first;
        if (length == 0 || length > MOST_DIGITS || digitsEnd(value, first) < value.length()) {
            return NOT_A_NUMBER;
        }
        return length > 1 && value.charAt(first) == '0' ? NOT_A_NUMBER : Long.parseLong(value);
    }

    /** The seconds of a time of day as hh:mm:ss, or -1. */
    static int seconds(String value) {
        int seconds = value.length() == 8 && value.charAt(2) == ':' && value.charAt(5) == ':' ? 0 : -1;
        for (int i = 0; i < 8 && seconds >= 0; i += 3) {
            int part = 10 * (value.charAt(i) - '0') + value.charAt(i + 1) - '0';
            boolean fits = isDigit(value.charAt(i)) && isDigit(value.charAt(i + 1)) && part < (i == 0 ? 24 : 60);
            seconds = fits ? 60 * seconds + part : -1;
        }
        return seconds;
    }

    private void number(TagHistory tag, String given) {
        long value = coders.decoding ? 0 : parse(given);
        long last = parse(tag.last);
        long base = expected != NOT_A_NUMBER ? expected : tag.differenceCost < 0 && last != NOT_A_NUMBER ? last : 0;
        int topic = SymbolTopic.DIFFERENCE.of(2 * tag.slot + (base == 0 ? 0 : 1));
        int modelled = tag.role == TagHistory.Role.IDENTITY ? 8 : 3;
        long miss = model.about(topic, hint, expected == NOT_A_NUMBER ? tag.lastMiss : otherHint)
                .signed(value - base, modelled);
        value = base + miss;
        tag.lastMiss = NumberModel.width(miss);
        if (last != NOT_A_NUMBER) {
            tag.differenceCost +=
                    (256 * (NumberModel.width(value - last) + 3 - NumberModel.width(value)) - tag.differenceCost) >> 3;
        }
        int sign = given.startsWith("+") ? 1 : given.startsWith("-") ? 2 : 0;
        sign = model.about(SymbolTopic.SIGN.of(-tag.slot), Long.signum(value), Long.signum(value))
                .choice(sign, 3);
        out.add(sign == 0 ? "" : sign == 1 ? "+" : "-");
        out.addNumber(Math.abs(value), 1);
    }

    private void time(TagHistory tag, String given) {
        long base = expected != NOT_A_NUMBER ? expected : Math.max(seconds(tag.last), 0);
        long miss = Math.floorMod(seconds(given) - base + DAY / 2, DAY) - DAY / 2L;
        miss = model.about(SymbolTopic.TIME.of(tag.id), tag.lastMiss, otherHint).signed(miss, 2);
        tag.lastMiss = NumberModel.width(miss) * Long.signum(miss);
        int seconds = Math.floorMod(base + miss, DAY);
        out.addTime(seconds, 2);
    }

    private static int digitsEnd(String value, int from) {
        int i = from;
        while (i < value.length() && isDigit(value.charAt(i))) {
            i++;
        }
        return i;
    }

    private static boolean differsInDigits(String value, String last) {
        int i = 0;
        int j = 0;
        while (i < value.length() && j < last.length()) {
            int valueEnd = digitsEnd(value, i);
            int lastEnd = digitsEnd(last, j);
            if (valueEnd > i && lastEnd > j) {
                boolean padded = valueEnd - i > 1 && value.charAt(i) == '0';
                if (valueEnd - i > MOST_DIGITS
                        || lastEnd - j > MOST_DIGITS
                        || (padded && valueEnd - i != lastEnd - j)) {
                    return false;
                }
                i = valueEnd;
                j = lastEnd;
            } else if (value.charAt(i++) != last.charAt(j++)) {
                return false;
            }
        }
        return i == value.length() && j == last.length() && i > 0;
    }

    /**
     * Codes the numbers in a value that otherwise repeats the last one. In a round such as 3.12, once one number has
     * changed the later ones start afresh.
     */
    private void digits(TagHistory tag, String given) {
        String last = tag.last;
        int changed = 0;
        int at = 0;
        for (int j = 0, field = 0; j < last.length(); ) {
            int lastEnd = Math.min(digitsEnd(last, j), j + MOST_DIGITS);
            if (lastEnd == j) {
                out.add(last.charAt(j++));
                at++;
                continue;
            }
            int end = digitsEnd(given, at);
            long old = Long.parseLong(last, j, lastEnd, 10);
            long value = coders.decoding ? 0 : Long.parseLong(given, at, end, 10);
            int topic = SymbolTopic.DIGITS.of((tag.id * 8 + Math.min(field++, 7)) * 2 + changed);
            boolean afresh = changed == 1 && tag.role == TagHistory.Role.ROUND;
            long miss = model.about(topic, (int) old, hint).signed(value - (afresh ? 0 : old), 4);
            value = Math.abs(miss + (afresh ? 0 : old));
            boolean pads = Bytes.digits(value) < lastEnd - j
                    && model.about(topic + 1, 0, 0).flag(end - at == lastEnd - j);
            out.addNumber(value, pads ? lastEnd - j : 1);
            changed |= miss == 0 ? 0 : 1;
            at = end;
            j = lastEnd;
        }
    }

    /** Where a last word begins that is as long as the last value's, follows the same text, and is no ordinary word. */
    private static int randomStart(TagHistory tag, String value) {
        int start = value.length();
        int changes = 0;
        for (; start > 0 && alphabetOf(value.charAt(start - 1)) >= 0; start--) {
            changes += start < value.length() && alphabetOf(value.charAt(start - 1)) != alphabetOf(value.charAt(start))
                    ? 1
                    : 0;
        }
        int length = value.length() - start;
        boolean fits = length >= 6 && length <= LONGEST_RANDOM && value.length() == tag.last.length();
        boolean looksRandom = start > 0 ? value.charAt(start - 1) == '/' : changes >= 3 || tag.lastForm == RANDOM;
        return fits && looksRandom && value.regionMatches(0, tag.last, 0, start) ? start : -1;
    }

    private static int alphabetOf(char c) {
        return c >= 'a' && c <= 'z' ? 0 : isDigit(c) ? 1 : c >= 'A' && c <= 'Z' ? 2 : -1;
    }

    private void random(TagHistory tag, String given) {
        String last = tag.last;
        int length = coders.decoding ? 0 : given.length() - randomStart(tag, given);
        length = model.about(SymbolTopic.RANDOM_LENGTH.of(tag.id), 0, 0).index(length, last.length() + 1);
        out.add(last.substring(0, last.length() - length));
        for (int i = last.length() - length; i < last.length(); i++) {
            char c = coders.decoding ? 'a' : given.charAt(i);
            String alphabet = ALPHABETS[tag.alphabet(model.coder, alphabetOf(c))];
            out.add(alphabet.charAt((int) model.coder.uniform(c - alphabet.charAt(0), alphabet.length())));
        }
    }
}
