package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Solver} proved about a board. Nothing in it is a guess. */
public final class Solution {
    final Board board;
    /** The winner, if one is known, with a number of moves that is enough but perhaps not the fewest. */
    final @Nullable Verdict someWin;

    private final @Nullable Verdict verdict;
    private final List<Square> bestPlay;
    private final String proved;
    private final long nodes;

    Solution(
            Board board,
            @Nullable Verdict verdict,
            @Nullable Verdict someWin,
            List<Square> bestPlay,
            String proved,
            long nodes) {
        this.board = board;
        this.someWin = someWin;
        this.verdict = verdict;
        this.bestPlay = List.copyOf(bestPlay);
        this.proved = proved;
        this.nodes = nodes;
    }

    Solution withNodes(long count) {
        return new Solution(board, verdict, someWin, bestPlay, proved, count);
    }

    /** The verdict; empty if time ran out first. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /**
     * Moves to the end of the game, in which a winner wins as soon as it can, a loser lasts as long as it can, and a
     * draw stays a draw. If time runs out after the verdict, the list stops early, but a winner who is to
     * move always has its first move.
     */
    public List<Square> bestPlay() {
        return bestPlay;
    }

    /** What is known, in words: "X wins in 3 moves", or "X cannot win within 7 moves; O cannot win". */
    public String proved() {
        return proved;
    }

    /** The positions searched. On one thread, with equal memory and time to finish, it is the same on any machine. */
    public long nodes() {
        return nodes;
    }

    /** The verdict, or {@code unknown}. */
    @Override
    public String toString() {
        return verdict == null ? "unknown" : verdict.toString();
    }
}
