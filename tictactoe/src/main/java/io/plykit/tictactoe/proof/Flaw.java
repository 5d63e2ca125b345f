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

    /** Reads a whole number within these bounds. */
    static int number(String word, String meaning, int least, int most) {
        try {
            int number = Integer.parseInt(word);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw unexpected(word, meaning);
        }
        throw unexpected(word, meaning);
    }

    static Flaw unexpected(String word, String meaning) {
        String quote = word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).replaceAll("\\P{Print}", "?");
        return new Flaw("'" + quote + "' is not " + meaning);
    }
}
