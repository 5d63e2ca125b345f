package io.plykit.chess.search.filter;

import java.util.OptionalInt;

/** A filter that cannot be read, or that does not go with the others. To a command this is bad usage. */
public final class FilterException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;
    private static final int NO_OFFSET = -1;

    /** The filter's name. */
    private final String flag;

    /** What is wrong. */
    private final String reason;

    /** A right value, or nothing. */
    private final String example;

    /** Where the fault is in the value, or {@link #NO_OFFSET}. */
    private final int offset;

    private FilterException(String message, String flag, String reason, String example, int offset) {
        super(message);
        this.flag = flag;
        this.reason = reason;
        this.example = example;
        this.offset = offset;
    }

    /** Makes one whose reason follows the filter's name in the message, as in {@code --seed needs --sample}. */
    public FilterException(String flag, String reason) {
        this("--" + flag + " " + reason, flag, reason, "", NO_OFFSET);
    }

    /** Returns one for a value that cannot be read, whose message shows a right one. */
    public static FilterException ofValue(String flag, String value, String reason, String example) {
        String message = asTyped(flag, value) + ": " + reason + "\nFor example: " + asTyped(flag, example);
        return new FilterException(message, flag, reason, example, NO_OFFSET);
    }

    /** Returns one for a fault after so many characters of a value, whose message points at the place. */
    public static FilterException at(String flag, String value, int offset, String reason) {
        int from = Math.max(0, offset - LONGEST_QUOTE);
        String shown = value.substring(from, Math.min(value.length(), from + LONGEST_QUOTE + 16));
        String message = "--" + flag + ", at character " + (offset + 1) + ": " + reason + "\n  "
                + shown.replaceAll("\\s", " ") + "\n  " + " ".repeat(offset - from) + "^";
        return new FilterException(message, flag, reason, "", offset);
    }

    /** Returns a filter as messages show it: as a shell would need it, and cut short if it is long. */
    public static String asTyped(String flag, String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
        return "--" + flag + " " + (shown.matches("[\\w.,=/-]+") ? shown : "'" + shown + "'");
    }

    /** Returns the filter's name as it was given, without hyphens before it. */
    public String flag() {
        return flag;
    }

    /** Returns what is wrong, without the filter's name. */
    public String reason() {
        return reason;
    }

    /** Returns a right value, or nothing if none would help. */
    public String example() {
        return example;
    }

    /** Returns how many characters of an expression come before its fault. */
    public OptionalInt offset() {
        return offset == NO_OFFSET ? OptionalInt.empty() : OptionalInt.of(offset);
    }
}
