package io.plykit.chess.archive.batch;

import io.plykit.chess.bitboard.Board;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The position that a search looks for: a pattern, or either of that and its mirror image. Threads may share it. Use
 * one goal for a whole search, since it keeps what the opening tree says about it.
 */
public final class PositionGoal {
    /** For {@link #isInReach}: one bit for each colour that may still promote a pawn, with White's the lowest. */
    public static final int BOTH_MAY_PROMOTE = 3;

    private final PositionPattern first;
    private final PositionPattern second;
    private final boolean hasSecond;
    private byte @Nullable [] openingVerdicts;

    /** With {@code eitherColor}, the pattern may also hold with the board mirrored and the colours changed. */
    public PositionGoal(PositionPattern pattern, boolean eitherColor) {
        first = pattern;
        second = eitherColor ? pattern.mirrored() : pattern;
        hasSecond = eitherColor;
    }

    public boolean holds(Board board) {
        return first.holds(board) || (hasSecond && second.holds(board));
    }

    /** The pattern that holds on a board on which the goal does. */
    public PositionPattern holding(Board board) {
        return first.holds(board) ? first : second;
    }

    /** Returns false only if the goal holds neither on this board nor after any moves from it. */
    public boolean isInReach(Board board, int promotingColors) {
        return first.isInReach(board, promotingColors) || (hasSecond && second.isInReach(board, promotingColors));
    }

    /** The goal cannot hold until at least so many more plies have been played. */
    public int fewestPlies(Board board) {
        return hasSecond ? Math.min(first.fewestPlies(board), second.fewestPlies(board)) : first.fewestPlies(board);
    }

    /** The patterns, of which one must hold. */
    public List<PositionPattern> patterns() {
        return hasSecond ? List.of(first, second) : List.of(first);
    }

    /** What the indexed format's opening tree says about this goal, which is worked out once for all groups. */
    public synchronized byte[] openingVerdicts(Function<PositionGoal, byte[]> tree) {
        if (openingVerdicts == null) {
            openingVerdicts = tree.apply(this);
        }
        return openingVerdicts;
    }
}
