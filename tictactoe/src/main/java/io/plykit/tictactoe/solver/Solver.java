package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.resources.Deadline;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.ProofWriter;
import io.plykit.tictactoe.solver.search.Prover;
import io.plykit.tictactoe.solver.search.Replies;
import io.plykit.tictactoe.solver.search.Search;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private static final int MOST_THREADS = 1024;
    /** So few nodes that every board gets them however late it is, and enough to find an immediate win or loss. */
    private static final long GLANCE = 16;

    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(500);
    private static final Duration FOR_WINNING_LINE = Duration.ofSeconds(2);

    private final long tableBytes;
    private final int threads;
    private final @Nullable Consumer<Solution> listener;
    private @Nullable Team<Search> team;
    private @Nullable Shape shape;
    private Deadline deadline = new Deadline(Duration.ZERO);
    private Deadline nextReport = deadline;
    /** Gives the state of the work in hand, if that is work to report on. */
    private @Nullable Supplier<Solution> progress;

    /** A solver on one thread, whose tables take at most 768 MiB, or a third of the heap if that is less. */
    public Solver() {
        this(Math.min(USUAL_BYTES, Runtime.getRuntime().maxMemory() / 3));
    }

    /**
     * A solver whose tables take at most this many bytes. Less memory makes hard boards slower, and changes no verdict.
     *
     * @throws IllegalArgumentException if that is less than 64 KiB
     */
    public Solver(long tableBytes) {
        this(tableBytes, 1, null);
    }

    private Solver(long tableBytes, int threads, @Nullable Consumer<Solution> listener) {
        if (tableBytes < LEAST_BYTES) {
            throw new IllegalArgumentException("the tables need at least " + LEAST_BYTES + " bytes, not " + tableBytes);
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException("the threads must be from 1 to " + MOST_THREADS + ", not " + threads);
        }
        this.tableBytes = tableBytes;
        this.threads = threads;
        this.listener = listener;
    }

    /**
     * A new solver that puts so many threads on a hard board. They change no verdict, but of several equally good lines
     * of best play, any may be found.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 1024
     */
    public Solver withThreads(int count) {
        return new Solver(tableBytes, count, listener);
    }

    /**
     * A new solver that, during {@link #solve} and {@link #prove}, tells a listener twice a second what is known so far
     * and how many nodes that took. The listener runs on the calling thread.
     */
    public Solver withProgress(Consumer<Solution> progressListener) {
        return new Solver(tableBytes, threads, progressListener);
    }

    /**
     * The board's verdict and best play, or what could be proved within the time limit. If that is the winner alone,
     * reading its winning line from the tables may take up to two seconds more.
     */
    public Solution solve(Board board, Duration limit) {
        return solve(board, limit, Solver::hasVerdict);
    }

    /** As {@link #solve}, but it stops as soon as the winner is known. On a hard board that is far sooner. */
    public Solution solveWinner(Board board, Duration limit) {
        return solve(board, limit, Analysis::knowsWinner);
    }

    private Solution solve(Board board, Duration limit, Predicate<Analysis> isDone) {
        Team<Search> searches = team(board);
        var analysis = new Analysis(board, searches);
        long before = searches.nodes();
        start(new Deadline(limit), () -> analysis.solution(List.of(), searches.nodes() - before));
        settle(List.of(analysis), Long.MAX_VALUE, isDone);
        Verdict verdict = analysis.verdict();
        List<Square> line = List.of();
        if (verdict != null) {
            line = new BestPlay(searches).line(board, verdict, analysis.winningMove());
        } else if (analysis.winner() != 0) {
            deadline = deadline.plus(FOR_WINNING_LINE);
            line = new BestPlay(searches).winningLine(board, analysis.winner(), analysis.winningMove());
        }
        return analysis.solution(line, searches.nodes() - before);
    }

    private static boolean hasVerdict(Analysis analysis) {
        return analysis.verdict() != null;
    }

    /**
     * For each legal move, row by row, the verdict of the board after it; a move that wins at once has {@code X0} or
     * {@code O0}. The moves share the time limit, so a hard one does not starve the rest. Best play is left empty.
     */
    public Map<Square, Solution> solveMoves(Board board, Duration limit) {
        start(new Deadline(limit), null);
        var solutions = new LinkedHashMap<Square, Solution>();
        analyseMoves(board, board.legalMoves())
                .forEach((move, analysis) -> solutions.put(move, analysis.solution(List.of(), analysis.nodes())));
        return Collections.unmodifiableMap(solutions);
    }

    /**
     * Writes a proof of a solution, which {@link io.plykit.tictactoe.proof.Proof#check} can check. If only the
     * winner is known, it covers that. This takes longer than solving did, and is quickest
     * on the solver that has just found the solution. The stream is left open.
     */
    public Coverage prove(Solution solution, OutputStream out, Duration limit) throws IOException {
        if (solution.winner().isEmpty()) {
            return Coverage.NOTHING;
        }
        Board board = solution.board;
        Team<Search> searches = team(board);
        var writer = new ProofWriter(out, board.shape(), board.toString());
        var prover = new Prover(board.grid, searches, threads, tableBytes / 6, writer);
        long before = searches.nodes();
        start(new Deadline(limit), () -> solution.withNodes(searches.nodes() - before + prover.nodes()));
        return new Proving(solution, prover, writer).write();
    }

    /** A best move if there is time to prove one; else one proved to win, or else the likeliest not proved to lose. */
    Square choose(Board board, Deadline limit) {
        start(limit.part(0.5), null);
        var whole = new Analysis(board, team(board));
        settle(List.of(whole), Long.MAX_VALUE, Solver::hasVerdict);
        start(limit, null);
        Verdict verdict = whole.verdict();
        int best = whole.winningMove();
        if (best == Search.NO_MOVE && verdict != null) {
            best = new BestPlay(team(board)).move(board, verdict);
        }
        if (best != Search.NO_MOVE) {
            return board.grid.square(best);
        }
        int player = board.turn();
        List<Square> candidates = Replies.candidates(board.attackedBy(player)).stream()
                .map(board.grid::square)
                .toList();
        return Collections.max(
                        analyseMoves(board, candidates).entrySet(),
                        Map.Entry.comparingByValue(Comparator.comparingInt(analysis -> analysis.rank(player))))
                .getKey();
    }

    /** A move that is proved to win or to keep a draw within about so many nodes, or null. */
    @Nullable
    Square provedMove(Board board, Deadline limit, long nodes) {
        start(limit, null);
        var analysis = new Analysis(board, team(board));
        settle(List.of(analysis), nodes, Solver::hasVerdict);
        int best = Verdict.DRAW.equals(analysis.verdict())
                ? new BestPlay(team(board)).move(board, Verdict.DRAW)
                : analysis.winningMove();
        return best == Search.NO_MOVE ? null : board.grid.square(best);
    }

    private Map<Square, Analysis> analyseMoves(Board board, List<Square> moves) {
        var analyses = new LinkedHashMap<Square, Analysis>();
        for (Square move : moves) {
            analyses.put(move, new Analysis(board.play(move), team(board)));
        }
        settle(analyses.values(), Long.MAX_VALUE, Solver::hasVerdict);
        return analyses;
    }

    /** Gives the analyses turns, on doubling shares of nodes, until each is done or time is up. */
    private void settle(Collection<Analysis> analyses, long largestShare, Predicate<Analysis> isDone) {
        analyses.forEach(analysis -> analysis.advance(GLANCE));
        boolean open = true;
        for (long share = Replies.FIRST_SHARE; open && share <= largestShare; share *= 2) {
            open = false;
            for (Analysis analysis : analyses) {
                if (!isDone.test(analysis) && !deadline.hasPassed()) {
                    analysis.advance(share);
                    open = true;
                }
            }
        }
    }

    private void start(Deadline limit, @Nullable Supplier<Solution> state) {
        deadline = limit;
        progress = state;
        nextReport = new Deadline(BETWEEN_REPORTS);
    }

    /** The searches ask this every few nodes, which makes it the place to report progress too. */
    private boolean timeIsUp() {
        if (listener != null && progress != null && nextReport.hasPassed()) {
            listener.accept(progress.get());
            nextReport = new Deadline(BETWEEN_REPORTS);
        }
        return deadline.hasPassed();
    }

    private Team<Search> team(Board board) {
        if (team == null || !board.shape().equals(shape)) {
            shape = board.shape();
            team = Search.team(board.grid, tableBytes, threads, this::timeIsUp);
        }
        return team;
    }
}
