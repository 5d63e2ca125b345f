package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.blocking.Defence;
import io.plykit.tictactoe.solver.blocking.Defences;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.LineWeights;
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
 *
 * <p>Where the defender holds, the search also finds a zone: it would still hold if the attacker were given every empty
 * cell outside that. So a reply that answers one move answers all moves outside its zone, and those are never searched.
 */
public final class Search {
    /** More moves than any board has room for. */
    public static final int UNLIMITED = Cells.CAPACITY;
    /** In place of a cell: there is no such move. */
    public static final int NO_MOVE = -1;
    /** With fewer moves left, searching them is cheaper than seeking a blockade. */
    public static final int BLOCKADE_DEPTH = 6;

    /** Up to this length of line, the defender makes threats so easily that a hard blockade is not worth seeking. */
    private static final int SHORT_LINE = 4;

    private static final int MOST_SHORTAGE_OF_SHORT_LINES = 4;
    /** The defender prefers a reply that makes a threat, but thinks little of its own longer lines. */
    private static final LineWeights REPLY_WEIGHTS = LineWeights.geometric(0.5, 2, 0.2);
    /** So many of the likeliest replies are looked up in the table before any is searched. */
    private static final int RECALLED_REPLIES = 3;

    private final Symmetries symmetries;
    private final Table table;
    private final BusyMoves busy;
    private final Blockade blockade;
    private final LongWinSearch longWins;
    private final Budget budget;
    /** The attacker's move in the position that {@link #holdMoving} last found to be won. */
    private int lastWinningMove;

    private Search(
            Symmetries symmetries, Table table, Table proofNumbers, Blockade blockade, BusyMoves busy, Budget budget) {
        this.symmetries = symmetries;
        this.table = table;
        this.busy = busy;
        this.blockade = blockade;
        longWins = new LongWinSearch(symmetries, proofNumbers, busy, blockade, budget);
        this.budget = budget;
    }

    /**
     * Searches for so many threads. Their tables take three quarters of the bytes at most, which leaves a sixth for a
     * {@link Prover}, and the rest for growing.
     */
    public static Team<Search> team(Grid grid, long bytes, int threads, BooleanSupplier timeIsUp) {
        var symmetries = new Symmetries(grid);
        var table = new Table(bytes / 3, KnownLimits.LONGS);
        var defences = new Defences(symmetries, bytes / 4, null);
        var proofNumbers = new Table(bytes / 6, ProofNumbers.LONGS);
        var busy = new BusyMoves();
        int mostShortage = grid.shape.k() <= SHORT_LINE ? MOST_SHORTAGE_OF_SHORT_LINES : Integer.MAX_VALUE;
        return new Team<>(threads, timeIsUp, budget -> {
            var blockade = new Blockade(defences, busy, budget, mostShortage);
            return new Search(symmetries, table, proofNumbers, blockade, busy, budget);
        });
    }

    /** A win of any length, if there is one. */
    public LongWinSearch.Win longWin(Position position, Side toMove) {
        return longWins.find(position, toMove);
    }

    /** Whether a blockade is found: at once, or after the likeliest reply if the defender is to move. */
    public boolean isBlockaded(Position position, Side toMove) {
        if (toMove == ATTACKER) {
            return blockade.defend(position, UNLIMITED) != null;
        }
        return !position.threats(DEFENDER).isEmpty()
                || isBlockaded(
                        position.after(DEFENDER, Replies.candidates(position).get(0)), ATTACKER);
    }

    /** Whether the attacker wins, when it is to move. */
    public boolean winsMoving(Position position, int moves) {
        return holdMoving(position, moves) == null;
    }

    /** A move by which the attacker wins within the limit, or {@link #NO_MOVE}. */
    public int winningMove(Position position, int limit) {
        return winsMoving(position, limit) ? lastWinningMove : NO_MOVE;
    }

    /** Whether the attacker wins, when the defender is to move. */
    public boolean winsWaiting(Position position, int moves) {
        return holdWaiting(position, moves) == null;
    }

    @Nullable
    ThreatSequence threatSequence(Position position, int moves) {
        return ThreatSequence.find(position, moves, budget);
    }

    /** With the attacker to move: the defender's zone, or null if the attacker wins within the limit. */
    @Nullable
    Cells holdMoving(Position position, int limit) {
        budget.countNode();
        int moves = usefulMoves(position, limit);
        if (!position.hasLineInReach(moves)) {
            return position.hasLineInReach(UNLIMITED) ? position.grid.all : Cells.NONE;
        }
        Cells threats = position.threats(ATTACKER);
        if (!threats.isEmpty()) {
            return winBy(threats.first());
        }
        Cells mustBlock = position.threats(DEFENDER);
        if (!mustBlock.isEmpty()) {
            int block = mustBlock.first();
            Cells zone = mustBlock.size() > 1 ? Cells.NONE : holdWaiting(position.after(ATTACKER, block), moves - 1);
            // The defender's threat forces nothing if the cells outside the zone could give the attacker one too.
            return zone == null ? winBy(block) : position.withTwoOfEachLine(zone.or(mustBlock));
        }
        return moves > 2 ? recallOrSearch(position, moves) : holdAgainstSequence(position, moves);
    }

    private static int usefulMoves(Position position, int limit) {
        return Math.min(limit, (position.free().size() + 1) / 2);
    }

    private @Nullable Cells winBy(int move) {
        lastWinningMove = move;
        return null;
    }

    private @Nullable Cells holdAgainstSequence(Position position, int moves) {
        ThreatSequence sequence = threatSequence(position, moves);
        return sequence == null ? position.grid.all : winBy(sequence.move());
    }

    private @Nullable Cells recallOrSearch(Position position, int moves) {
        if (holdAgainstSequence(position, moves) == null) {
            return null;
        }
        CanonicalForm form = CanonicalForm.of(position, symmetries);
        KnownLimits known = recall(form);
        if (moves <= known.tooFew()) {
            return known.zone();
        }
        if (known.enough() != 0 && moves >= known.enough()) {
            return winBy(known.move());
        }
        long before = budget.nodes();
        Defence defence = moves >= BLOCKADE_DEPTH ? blockade.defend(position, moves) : null;
        Cells zone = defence != null ? defence.zone() : answerEveryMove(position, moves, form.key());
        if (zone != null && moves < position.grid.shape.k()) {
            // Lines that were out of reach have been ignored, and more marks could bring them within it.
            zone = position.grid.all;
        }
        known = zone == null ? known.withWin(moves, lastWinningMove) : known.withHold(moves, zone);
        table.put(
                form.key(),
                budget.nodes() - before,
                known.mirrored(symmetries, form.symmetry()).pack());
        return zone;
    }

    private KnownLimits recall(CanonicalForm form) {
        return KnownLimits.unpack(table.get(form.key())).mirrored(symmetries, Symmetries.inverse(form.symmetry()));
    }

    private @Nullable Cells answerEveryMove(Position position, int moves, Key key) {
        CellWeights weights = position.weigh(LineWeights.HALVING, moves, moves - 1);
        Cells undominated = weights.undominated();
        Cells unanswered = weights.live();
        Cells zone = Cells.NONE;
        while (unanswered.meets(undominated)) {
            int move = busy.enter(key, unanswered.and(undominated), weights);
            Cells answer;
            try {
                answer = holdWaiting(position.after(ATTACKER, move), moves - 1);
            } finally {
                busy.leave(key, move);
            }
            if (answer == null) {
                return winBy(move);
            }
            zone = zone.or(answer);
            unanswered = unanswered.and(answer).without(move);
        }
        // A move that is left is no better than its dominator, as long as that stays empty.
        for (int move = unanswered.first(); move >= 0; move = unanswered.after(move)) {
            Cells dominators = weights.dominators(move).and(undominated);
            zone = dominators.meets(zone) ? zone : zone.with(dominators.first());
        }
        return zone;
    }

    /** With the defender to move: its zone, the reply included, or null if the attacker wins within so many moves. */
    private @Nullable Cells holdWaiting(Position position, int moves) {
        budget.countNode();
        if (!position.hasLineInReach(moves) || !position.threats(DEFENDER).isEmpty()) {
            return position.grid.all;
        }
        Cells threats = position.threats(ATTACKER);
        if (!threats.isEmpty()) {
            return threats.size() > 1 ? null : holdAfter(threats.first(), position, moves);
        }
        ThreatSequence sequence = threatSequence(position, moves);
        if (sequence == null && moves <= 2) {
            return position.grid.all;
        }
        CellWeights weights = position.weigh(REPLY_WEIGHTS, moves, moves);
        Cells replies = weights.undominated().and(sequence == null ? Cells.ALL : sequence.defences(position));
        Cells zone = moves > 2 ? recallHold(position, moves, replies, weights) : null;
        Key key = CanonicalForm.key(position.marks(ATTACKER), position.marks(DEFENDER));
        while (zone == null && !replies.isEmpty()) {
            int reply = busy.enter(key, replies, weights);
            try {
                zone = holdAfter(reply, position, moves);
            } finally {
                busy.leave(key, reply);
            }
            replies = replies.without(reply);
        }
        return zone;
    }

    private @Nullable Cells holdAfter(int reply, Position position, int moves) {
        Cells zone = holdMoving(position.after(DEFENDER, reply), moves);
        return zone == null ? null : zone.with(reply);
    }

    /** The zone of a reply that another order of moves has already shown to hold, or null. */
    private @Nullable Cells recallHold(Position position, int moves, Cells replies, CellWeights weights) {
        Cells rest = replies;
        for (int tried = 0; tried < RECALLED_REPLIES && !rest.isEmpty(); tried++) {
            int reply = weights.heaviest(rest);
            Position next = position.after(DEFENDER, reply);
            KnownLimits known = recall(CanonicalForm.of(next, symmetries));
            if (known.tooFew() > 0 && usefulMoves(next, moves) <= known.tooFew()) {
                return known.zone().with(reply);
            }
            rest = rest.without(reply);
        }
        return null;
    }
}
