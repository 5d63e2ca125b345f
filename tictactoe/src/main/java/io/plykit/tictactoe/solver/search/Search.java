package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.blocking.Defences;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.BusyMoves;
import io.plykit.tictactoe.solver.resources.Key;
import io.plykit.tictactoe.solver.resources.Table;
import io.plykit.tictactoe.solver.resources.Team;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one side, the attacker, can force a line within so many of its own moves. It is a depth-first search
 * of the real game, in which the defender's threats count too. One instance serves one thread.
 */
public final class Search {
    /** More moves than any board has room for. */
    public static final int UNLIMITED = Cells.CAPACITY;
    /** In place of a cell: there is no such move. */
    public static final int NO_MOVE = -1;
    /** With fewer moves left, searching them is cheaper than seeking a blockade. */
    public static final int BLOCKADE_DEPTH = 6;

    private final Symmetries symmetries;
    private final Table table;
    private final BusyMoves busy;
    private final Blockade blockade;
    private final LongWinSearch longWins;
    private final Budget budget;

    private Search(
            Symmetries symmetries, Table table, Defences defences, Table proofNumbers, BusyMoves busy, Budget budget) {
        this.symmetries = symmetries;
        this.table = table;
        this.busy = busy;
        blockade = new Blockade(defences, busy, budget);
        longWins = new LongWinSearch(proofNumbers, budget);
        this.budget = budget;
    }

    /**
     * Searches for so many threads. Their tables take three quarters of the bytes at most, which leaves a sixth for a
     * {@link Prover}, and the rest for growing.
     */
    public static Team<Search> team(Grid grid, long bytes, int threads, BooleanSupplier timeIsUp) {
        var symmetries = new Symmetries(grid);
        var table = new Table(bytes / 3, 1);
        var defences = new Defences(symmetries, bytes / 4, null);
        var proofNumbers = new Table(bytes / 6, 1);
        var busy = new BusyMoves();
        return new Team<>(
                threads, timeIsUp, budget -> new Search(symmetries, table, defences, proofNumbers, busy, budget));
    }

    /** A win of any length, if the attacker's likeliest moves give one. */
    public LongWinSearch.Win longWin(Position position, Side toMove) {
        return longWins.find(position, toMove);
    }

    /** Whether the attacker wins, when it is to move. */
    public boolean winsMoving(Position position, int moves) {
        return winningMove(position, moves) != NO_MOVE;
    }

    /** A move by which the attacker wins within the limit, or {@link #NO_MOVE}. */
    public int winningMove(Position position, int limit) {
        budget.countNode();
        int moves = Math.min(limit, (position.free().size() + 1) / 2);
        if (!position.hasLineInReach(moves)) {
            return NO_MOVE;
        }
        Cells threats = position.threats(ATTACKER);
        if (!threats.isEmpty()) {
            return threats.first();
        }
        Cells mustBlock = position.threats(DEFENDER);
        if (!mustBlock.isEmpty()) {
            int block = mustBlock.first();
            return mustBlock.size() == 1 && winsWaiting(position.after(ATTACKER, block), moves - 1) ? block : NO_MOVE;
        }
        ThreatSequence sequence = threatSequence(position, moves);
        if (sequence != null) {
            return sequence.move();
        }
        return moves > 2 ? recallOrSearch(position, moves) : NO_MOVE;
    }

    @Nullable
    ThreatSequence threatSequence(Position position, int moves) {
        return ThreatSequence.find(position, moves, budget);
    }

    /**
     * The table's value is
     *
     * <pre>
     * | winning move in the canonical form (8) | fewest moves known to win, or 0 (8) | most known not to (8) |
     * </pre>
     */
    private int recallOrSearch(Position position, int moves) {
        CanonicalForm form = CanonicalForm.of(position, symmetries);
        long[] entry = table.get(form.key());
        int known = entry == null ? 0 : (int) entry[0];
        int enough = (known >> 8) & 255;
        int tooFew = known & 255;
        if (moves <= tooFew) {
            return NO_MOVE;
        }
        if (enough != 0 && moves >= enough) {
            return symmetries.map(Symmetries.inverse(form.symmetry()), known >> 16);
        }
        long before = budget.nodes();
        boolean blockaded = moves >= BLOCKADE_DEPTH && blockade.defend(position, moves) != null;
        int move = blockaded ? NO_MOVE : tryMoves(position, moves, form.key());
        int value = move == NO_MOVE
                ? (known & ~255) | moves
                : (symmetries.map(form.symmetry(), move) << 16) | (moves << 8) | tooFew;
        table.put(form.key(), budget.nodes() - before, value);
        return move;
    }

    private int tryMoves(Position position, int moves, Key key) {
        CellWeights weights = position.weigh(moves, moves - 1);
        for (Cells rest = weights.undominated(); !rest.isEmpty(); ) {
            int move = busy.enter(key, rest, weights);
            try {
                if (winsWaiting(position.after(ATTACKER, move), moves - 1)) {
                    return move;
                }
            } finally {
                busy.leave(key, move);
            }
            rest = rest.without(move);
        }
        return NO_MOVE;
    }

    /** Whether the attacker wins, when the defender is to move. */
    public boolean winsWaiting(Position position, int moves) {
        budget.countNode();
        if (!position.hasLineInReach(moves) || !position.threats(DEFENDER).isEmpty()) {
            return false;
        }
        Cells threats = position.threats(ATTACKER);
        if (!threats.isEmpty()) {
            return threats.size() > 1 || winsMoving(position.after(DEFENDER, threats.first()), moves);
        }
        ThreatSequence sequence = threatSequence(position, moves);
        if (sequence == null && moves <= 2) {
            return false;
        }
        CellWeights weights = position.weigh(moves, moves);
        Cells replies = weights.undominated().and(sequence == null ? Cells.ALL : sequence.defences(position));
        Key key = CanonicalForm.key(position.marks(ATTACKER), position.marks(DEFENDER));
        while (!replies.isEmpty()) {
            int reply = busy.enter(key, replies, weights);
            try {
                if (!winsMoving(position.after(DEFENDER, reply), moves)) {
                    return false;
                }
            } finally {
                busy.leave(key, reply);
            }
            replies = replies.without(reply);
        }
        return true;
    }
}
