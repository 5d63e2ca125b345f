package io.plykit.chess;

/** The result that a game's record gives. */
public enum Result {
    WHITE_WINS("1-0"),
    BLACK_WINS("0-1"),
    DRAW("1/2-1/2"),
    /** The game is in progress or abandoned, or its result is not known. */
    UNKNOWN("*");

    private final String text;

    Result(String text) {
        this.text = text;
    }

    /** Returns the result as PGN writes it: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}. */
    @Override
    public String toString() {
        return text;
    }
}
