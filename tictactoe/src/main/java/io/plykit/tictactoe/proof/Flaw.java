package io.plykit.tictactoe.proof;

/** What is wrong with the line being checked. {@link Proof} adds which line that is. */
final class Flaw extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 20;

    Flaw(String reason) {
        super(reason);
    }

    static void unless(boolean holds, String reason) {
        if (!holds) {
            throw new Flaw(reason);
        }
    }

    /** Reads a whole number within these bounds, written in the digits 0 to 9 alone. */
    static int number(String word, String meaning, int least, int most) {
        int number = 0;
        for (int at = 0; at < word.length(); at++) {
            char digit = word.charAt(at);
            number = 10 * number + digit - '0';
            if (digit < '0' || digit > '9' || number > most) {
                throw unexpected(word, meaning);
            }
        }
        if (word.isEmpty() || number < least) {
            throw unexpected(word, meaning);
        }
        return number;
    }

    static Flaw unexpected(String word, String meaning) {
        String quote = word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).replaceAll("\\P{Print}", "?");
        return new Flaw("'" + quote + "' is not " + meaning);
    }
}
