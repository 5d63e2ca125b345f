package io.plykit.chess.search.where;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A cursor on the text of an expression. Each {@code take} method moves past what it takes, and the space after it. */
final class Tokens {
    private static final String END_OF_WORD = "(?![\\p{L}\\d])";
    private static final String MEN = "([KQRBNPkqrbnp]|\\[[KQRBNPkqrbnp]+])";

    /** Without men first, so that {@code b-c4} is two squares and not a bishop less a square. */
    private static final Pattern SQUARES =
            Pattern.compile(MEN + "??([a-h])(?:-([a-h]))?([1-8])(?:-([1-8]))?" + END_OF_WORD);

    private static final Pattern MEN_ANYWHERE = Pattern.compile(MEN + END_OF_WORD);
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,3})?(?![\\p{L}\\d.])");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");
    private static final Pattern HYPHENATED = Pattern.compile("[\\p{L}\\d]+(-\\p{L}[\\p{L}\\d]*)*");

    /** A word processor makes quotes curly. */
    private static final Pattern QUOTED = Pattern.compile("[\"'“‘]([^\"'”’]*)[\"'”’]");

    private final String text;
    private int at;

    Tokens(String text) {
        this.text = text;
        moveTo(0);
    }

    int offset() {
        return at;
    }

    boolean isAtEnd() {
        return at == text.length();
    }

    private void moveTo(int offset) {
        at = offset;
        while (!isAtEnd() && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
    }

    private @Nullable Matcher look(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher : null;
    }

    private @Nullable Matcher take(Pattern pattern) {
        Matcher matcher = look(pattern);
        if (matcher != null) {
            moveTo(matcher.end());
        }
        return matcher;
    }

    /** The word at the cursor, or nothing. */
    String word() {
        Matcher word = look(WORD);
        return word == null ? "" : word.group();
    }

    /** Likewise, with any further words that hyphens join to it. */
    String hyphenatedWord() {
        Matcher word = look(HYPHENATED);
        return word == null ? "" : word.group();
    }

    boolean takeWord(String word) {
        return word().equals(word) && take(word);
    }

    boolean take(String sign) {
        boolean isThere = text.startsWith(sign, at);
        if (isThere) {
            moveTo(at + sign.length());
        }
        return isThere;
    }

    void expect(String sign) {
        if (!take(sign)) {
            throw new ExpressionException(at, "'" + sign + "' is missing");
        }
    }

    @Nullable
    String takeQuoted() {
        Matcher quoted = take(QUOTED);
        return quoted == null ? null : quoted.group(1);
    }

    @Nullable
    Expression takeNumber() {
        Matcher number = take(NUMBER);
        return number == null
                ? null
                : Expression.of(
                        Operator.CONSTANT,
                        new BigDecimal(number.group()).movePointRight(3).longValue());
    }

    /** Takes men, squares, or men on squares. */
    @Nullable
    Expression takeSquares() {
        Matcher found = take(SQUARES);
        if (found == null) {
            Matcher men = take(MEN_ANYWHERE);
            return men == null ? null : Expression.ofMen(men(men.group(1)), Expression.ALL_SQUARES);
        }
        long files = span(found, 2, 'a') * 0x0101010101010101L;
        long ranks = span(found, 4, '1');
        long squares = 0;
        for (int rank = 0; rank < 8; rank++) {
            squares |= (ranks >> rank & 1) == 0 ? 0 : files & (0xFFL << (8 * rank));
        }
        return found.group(1) == null
                ? Expression.of(Operator.SQUARES, squares)
                : Expression.ofMen(men(found.group(1)), squares);
    }

    /** The files or ranks from a group's to the next group's, as the low eight bits. */
    private static long span(Matcher found, int group, char lowest) {
        int first = found.group(group).charAt(0) - lowest;
        int last =
                found.group(group + 1) == null ? first : found.group(group + 1).charAt(0) - lowest;
        if (last < first) {
            throw new ExpressionException(found.start(group), "this range ends before it begins");
        }
        return (2L << last) - (1L << first);
    }

    private static int men(String letters) {
        int men = 0;
        for (int man = 0; man < Expression.LETTERS.length(); man++) {
            men |= letters.indexOf(Expression.LETTERS.charAt(man)) < 0 ? 0 : 1 << man;
        }
        return men;
    }
}
