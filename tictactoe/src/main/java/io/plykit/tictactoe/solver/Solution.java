package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

    /** Who can force a win: 1 for X, 2 for O, and 0 if neither can. It is empty if time ran out first. */
    public OptionalInt winner() {
        Verdict known = verdict == null ? someWin : verdict;
        return known == null ? OptionalInt.empty() : OptionalInt.of(known.winner());
    }

    /** The winner with its fewest moves, or a draw. It is empty if less is known, which may still be the {@link #winner}. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /**
     * Moves to the end of the game, in which a winner wins as soon as it can, a loser lasts as long as it can, and a
     * draw stays a draw. If time runs out after the verdict, the list stops early, but a winner who is to
     * move always has its first move. If only the winner is known, each of its moves keeps the win, but neither side
     * need play best.
     */
    public List<Square> bestPlay() {
        return bestPlay;
    }

    /** What is known, in words: "X wins in 3 moves", "X wins in 8 to 14 moves", or how soon neither side can win. */
    public String proved() {
        return proved;
    }

    /** The positions searched. On one thread, with equal memory and time to finish, it is the same on any machine. */
    public long nodes() {
        return nodes;
    }

    /** The verdict; {@code X} or {@code O} if only the winner is known; or else {@code unknown}. */
    @Override
    public String toString() {
        if (verdict != null) {
            return verdict.toString();
        }
        return someWin == null ? "unknown" : Verdict.name(someWin.winner());
    }
}
