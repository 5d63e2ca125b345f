package io.plykit.chess.search.filter;

/** A filter that cannot be read, or that does not go with the others. To a command this is bad usage. */
public final class FilterException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    private final String flag;
    private final String reason;
    private final String example;

    /** The reason follows the flag's name in the message, as in {@code --seed needs --sample}. */
    public FilterException(String flag, String reason) {
        super("--" + flag + " " + reason);
        this.flag = flag;
        this.reason = reason;
        this.example = "";
    }

    FilterException(String flag, String value, String reason, String example) {
        super("--" + flag + " " + quoted(value) + ": " + reason + "\nFor example: --" + flag + " " + quoted(example));
        this.flag = flag;
        this.reason = reason;
        this.example = example;
    }

    /** A value as a shell would need it, and cut short if it is long. */
    static String quoted(String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
        return shown.matches("[\\w.,=/-]+") ? shown : "'" + shown + "'";
    }

    /** The flag's name as it was given, without hyphens before it. */
    public String flag() {
        return flag;
    }

    public String reason() {
        return reason;
    }

    /** A right value, or nothing if the value was not at fault. */
    public String example() {
        return example;
    }
}
