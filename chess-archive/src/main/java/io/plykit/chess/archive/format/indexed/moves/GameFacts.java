package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.Result;
import java.util.List;

/**
 * The byte that every game has.
 *
 * <pre>
 *     6          5          4        3   2    1   0
 * oversized  unreadable  Chess960    start    result
 * </pre>
 */
final class GameFacts {
    static final List<Result> RESULTS = List.of(Result.WHITE_WINS, Result.BLACK_WINS, Result.DRAW, Result.UNKNOWN);
    static final int RESULT = 3;

    /** Both bits are 0 for the usual start. */
    static final int START = 3 << 2;

    /** The start is what the game's FEN tag says. */
    static final int START_IN_TAG = 1 << 2;

    /** The start is the next FEN in the column of starts. */
    static final int START_LISTED = 2 << 2;

    static final int CHESS960 = 1 << 4;
    static final int UNREADABLE = 1 << 5;
    static final int OVERSIZED = 1 << 6;

    private GameFacts() {}

    /** About how many bytes the code of so many moves takes. Only the difference from this is stored. */
    static int usualCodeSize(int moves) {
        return (moves * 21) >> 5;
    }
}
