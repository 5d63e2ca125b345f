package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.search.Search;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves who wins a board, and in how many moves.
 *
 * <pre>{@code
 * Solution solution = new Solver().solve(Board.parse(Shape.square(3), "X-O------"), Duration.ofSeconds(1));
 * solution.verdict();    // Optional[X3]
 * }</pre>
 *
 * A solver's tables start at a few kilobytes and grow with the search, up to its limit. They are kept from one board to
 * the next of the same shape. A solver is not thread-safe, and cheap to make. An interrupt ends a search as its time
 * limit does, and the thread stays interrupted.
 */
public final class Solver {
    private static final long LEAST_BYTES = 1 << 16;
    private static final long USUAL_BYTES = 768L << 20;
    private static final long GLANCE = 16;

    private final long tableBytes;
    private final Budget budget = new Budget();
    private @Nullable Search search;

    /** A solver whose tables take at most 768 MiB, or a third of the heap if that is less. */
    public Solver() {
        this(Math.min(USUAL_BYTES, Runtime.getRuntime().maxMemory() / 3));
    }

    /**
     * A solver whose tables take at most this many bytes. Less memory makes hard boards slower, and changes no verdict.
     *
     * @throws IllegalArgumentException if that is less than 64 KiB
     */
    public Solver(long tableBytes) {
        if (tableBytes < LEAST_BYTES) {
            throw new IllegalArgumentException("the tables need at least " + LEAST_BYTES + " bytes, not " + tableBytes);
        }
        this.tableBytes = tableBytes;
    }

    /** The board's verdict and best play, or what could be proved within the time limit. */
    public Solution solve(Board board, Duration limit) {
        budget.start(limit);
        Analysis analysis = analysis(board);
        settle(List.of(analysis));
        Verdict verdict = analysis.verdict();
        long before = budget.nodes();
        List<Square> line = verdict == null ? List.of() : new BestPlay(search(board), budget).line(board, verdict);
        return analysis.solution(line, budget.nodes() - before);
    }

    /**
     * For each legal move, row by row, the verdict of the board after it; a move that wins at once has {@code X0} or
     * {@code O0}. The moves share the time limit, so a hard one does not starve the rest. Best play is left empty.
     */
    public Map<Square, Solution> solveMoves(Board board, Duration limit) {
        budget.start(limit);
        var analyses = new LinkedHashMap<Square, Analysis>();
        for (Square move : board.legalMoves()) {
            analyses.put(move, analysis(board.play(move)));
        }
        settle(analyses.values());
        var solutions = new LinkedHashMap<Square, Solution>();
        analyses.forEach((move, analysis) -> solutions.put(move, analysis.solution(List.of(), 0)));
        return Collections.unmodifiableMap(solutions);
    }

    /** A best move if there is time to prove one; else one proved to win, or else the likeliest not proved to lose. */
    Square choose(Board board, Duration limit) {
        budget.start(limit.dividedBy(2));
        Analysis whole = analysis(board);
        settle(List.of(whole));
        budget.start(limit.dividedBy(2));
        var play = new BestPlay(search(board), budget);
        Verdict verdict = whole.verdict();
        int best = verdict == null ? BestPlay.NONE : play.move(board, verdict);
        if (best != BestPlay.NONE) {
            return board.grid.square(best);
        }
        var analyses = new LinkedHashMap<Square, Analysis>();
        for (int cell : play.candidates(board)) {
            analyses.put(board.grid.square(cell), analysis(board.after(cell)));
        }
        settle(analyses.values());
        int player = board.turn();
        return Collections.max(
                        analyses.entrySet(),
                        Map.Entry.comparingByValue(Comparator.comparingInt(analysis -> analysis.promise(player))))
                .getKey();
    }

    private void settle(Collection<Analysis> analyses) {
        // However late it is, every board gets a glance, which finds each immediate win and loss.
        analyses.forEach(analysis -> analysis.advance(GLANCE));
        boolean open = true;
        for (long share = Budget.FIRST_SHARE; open; share *= 2) {
            open = false;
            for (Analysis analysis : analyses) {
                if (analysis.verdict() == null && !budget.isLate()) {
                    analysis.advance(share);
                    open = true;
                }
            }
        }
    }

    private Analysis analysis(Board board) {
        return new Analysis(board, search(board), budget);
    }

    private Search search(Board board) {
        if (search == null || !search.grid.shape.equals(board.shape())) {
            search = new Search(board.grid, tableBytes, budget);
        }
        return search;
    }
}
