package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Solver} proved about a board. Nothing in it is a guess. */
public final class Solution {
    private final @Nullable Verdict verdict;
    private final List<Square> bestPlay;
    private final String proved;
    private final long nodes;

    Solution(@Nullable Verdict verdict, List<Square> bestPlay, String proved, long nodes) {
        this.verdict = verdict;
        this.bestPlay = List.copyOf(bestPlay);
        this.proved = proved;
        this.nodes = nodes;
    }

    /** The verdict; empty if time ran out first. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /**
     * Moves to the end of the game, in which a winner wins as soon as it can, a loser lasts as long as it can, and a
     * draw stays a draw. If time runs out after the verdict, the list stops early.
     */
    public List<Square> bestPlay() {
        return bestPlay;
    }

    /** What is known, in words: "X wins in 3 moves", or "X cannot win within 7 moves; O cannot win". */
    public String proved() {
        return proved;
    }

    /** The positions searched. It does not depend on the machine, given the time to finish and equal memory. */
    public long nodes() {
        return nodes;
    }

    /** The verdict, or {@code unknown}. */
    @Override
    public String toString() {
        return verdict == null ? "unknown" : verdict.toString();
    }
}
