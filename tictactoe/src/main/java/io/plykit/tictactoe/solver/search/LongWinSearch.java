package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;
import static io.plykit.tictactoe.solver.search.ProofNumbers.INFINITE;
import static io.plykit.tictactoe.solver.search.Search.NO_MOVE;
import static io.plykit.tictactoe.solver.search.Search.UNLIMITED;

import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.BusyMoves;
import io.plykit.tictactoe.solver.resources.Key;
import io.plykit.tictactoe.solver.resources.Table;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the attacker has a win of any length, where deepening move by move would never arrive. It is a
 * depth-first proof-number search: it always goes on where the least work seems to be left. One instance serves one
 * thread. Threads share the table, and a move looks more costly while another thread is busy with it.
 */
public final class LongWinSearch {
    /**
     * What was found.
     *
     * @param moves so many moves are enough to win, though fewer may be; 0 if there is no win
     * @param firstMove the first of them if the attacker is to move, or else {@link Search#NO_MOVE}
     */
    public record Win(int moves, int firstMove) {}

    /** The search returns to its start this often, to read what transpositions and other threads have changed. */
    private static final int NODES_BETWEEN_RESTARTS = 30_000;
    /** After so many moves that the table does not have, the less likely ones are not looked up. */
    private static final int MISSES = 2;

    /** In percent: how much each rank adds to a move's cost. It keeps the search from spreading over equal moves. */
    private static final int PER_ATTACK_RANK = 4;

    private static final int PER_REPLY_RANK = 3;
    /** In percent: how far a move's cost may pass the next best, which keeps the search from switching all the time. */
    private static final int ATTACK_MARGIN = 77;

    private static final int REPLY_MARGIN = 30;
    /** A move that another thread is searching looks so many times as costly. */
    private static final int BUSY_FACTOR = 4;

    private final Symmetries symmetries;
    private final Table table;
    private final BusyMoves busy;
    private final Blockade blockade;
    private final Budget budget;
    private long nextRestart;

    LongWinSearch(Symmetries symmetries, Table table, BusyMoves busy, Blockade blockade, Budget budget) {
        this.symmetries = symmetries;
        this.table = table;
        this.busy = busy;
        this.blockade = blockade;
        this.budget = budget;
    }

    public Win find(Position position, Side toMove) {
        ProofNumbers numbers;
        // The stretches grow slowly, so that even a table too small to hold one of them cannot stop all progress.
        long stretch = NODES_BETWEEN_RESTARTS;
        do {
            nextRestart = budget.nodes() + stretch;
            stretch += stretch / 128;
            numbers = visit(position, toMove, INFINITE, INFINITE);
        } while (!numbers.isSettled());
        if (toMove == ATTACKER) {
            return numbers.forMover() == 0 ? new Win(numbers.length(), numbers.move()) : new Win(0, NO_MOVE);
        }
        return new Win(numbers.forOther() == 0 ? numbers.length() : 0, NO_MOVE);
    }

    /** Searches below a position until it is settled, or one of its numbers reaches its bound. */
    private ProofNumbers visit(Position position, Side mover, long moverBound, long otherBound) {
        budget.countNode();
        CanonicalForm form = form(position.marks(ATTACKER), position.marks(DEFENDER), mover);
        ProofNumbers known = recall(form.key());
        if (known != null && known.isSettled()) {
            return mirrored(Symmetries.inverse(form.symmetry()), known);
        }
        long before = budget.nodes();
        ProofNumbers numbers = search(position, mover, form.key(), known == null, moverBound, otherBound);
        // Another thread may have settled the position meanwhile.
        ProofNumbers latest = known == null ? null : recall(form.key());
        if (latest != null && latest.isSettled()) {
            return mirrored(Symmetries.inverse(form.symmetry()), latest);
        }
        table.put(
                form.key(),
                budget.nodes() - before,
                mirrored(form.symmetry(), numbers).pack());
        return numbers;
    }

    private ProofNumbers search(
            Position position, Side mover, Key key, boolean firstVisit, long moverBound, long otherBound) {
        Cells wins = position.threats(mover);
        if (!wins.isEmpty()) {
            return ProofNumbers.moverSucceeds(1, wins.first());
        }
        if (!position.hasLineInReach(UNLIMITED)) {
            return mover == ATTACKER ? ProofNumbers.moverFails(0) : ProofNumbers.moverSucceeds(0, NO_MOVE);
        }
        Cells mustBlock = position.threats(mover.other());
        if (mustBlock.size() > 1) {
            return ProofNumbers.moverFails(1);
        }
        if (!mustBlock.isEmpty()) {
            int block = mustBlock.first();
            return visit(position.after(mover, block), mover.other(), otherBound, moverBound)
                    .beforeOnlyMove(block);
        }
        ThreatSequence sequence =
                mover == DEFENDER || firstVisit ? ThreatSequence.find(position, UNLIMITED, budget) : null;
        if (mover == ATTACKER && sequence != null) {
            return ProofNumbers.moverSucceeds(sequence.length(), sequence.move());
        }
        if (mover == ATTACKER && firstVisit && RankedMoves.score(position, mover) < 0 && blockade.isPaired(position)) {
            return ProofNumbers.moverFails(0);
        }
        return new Branching(position, mover, key, sequence).search(moverBound, otherBound);
    }

    /** The marks do not tell who is to move, since the attacker may be X or O. So one side's keys are inverted. */
    private CanonicalForm form(Cells attacker, Cells defender, Side mover) {
        CanonicalForm form = CanonicalForm.of(attacker, defender, symmetries);
        Key key = form.key();
        return mover == ATTACKER ? form : new CanonicalForm(form.symmetry(), new Key(~key.first(), ~key.second()));
    }

    private @Nullable ProofNumbers recall(Key key) {
        long[] value = table.get(key);
        return value == null ? null : ProofNumbers.unpack(value);
    }

    private ProofNumbers mirrored(int symmetry, ProofNumbers numbers) {
        return numbers.move() == NO_MOVE ? numbers : numbers.withMove(symmetries.map(symmetry, numbers.move()));
    }

    /** A position and its moves. The mover needs one of them to go its way, and the other side needs them all. */
    private final class Branching {
        private final Position position;
        private final Side mover;
        private final Key key;
        private final RankedMoves moves;
        private final ProofNumbers[] children;
        /** The length of the win after a reply that is not among the moves. */
        private final int lengthOtherwise;

        /** If a sequence threatens, only the moves that could upset it are tried. */
        Branching(Position position, Side mover, Key key, @Nullable ThreatSequence sequence) {
            this.position = position;
            this.mover = mover;
            this.key = key;
            moves = new RankedMoves(position, mover, sequence == null ? Cells.ALL : sequence.defences(position));
            lengthOtherwise = sequence == null ? 0 : sequence.length();
            children = new ProofNumbers[moves.count()];
            int misses = 0;
            for (int rank = 0; rank < children.length; rank++) {
                ProofNumbers known = misses < MISSES ? recall(keyAfter(moves.cell(rank))) : null;
                children[rank] = known == null ? moves.guess(rank) : known;
                misses += known == null ? 1 : 0;
            }
        }

        private Key keyAfter(int move) {
            Cells attacker = position.marks(ATTACKER);
            Cells defender = position.marks(DEFENDER);
            return mover == ATTACKER
                    ? form(attacker.with(move), defender, DEFENDER).key()
                    : form(attacker, defender.with(move), ATTACKER).key();
        }

        ProofNumbers search(long moverBound, long otherBound) {
            ProofNumbers own = combine();
            while (!own.isSettled()
                    && own.forMover() < moverBound
                    && own.forOther() < otherBound
                    && budget.nodes() < nextRestart) {
                searchCheapestMove(moverBound, otherBound - own.forOther());
                own = combine();
            }
            return own;
        }

        /** The slack is how much the other side's number may still rise. */
        private void searchCheapestMove(long moverBound, long otherSlack) {
            int cheapest = 0;
            long least = Long.MAX_VALUE;
            long nextLeast = Long.MAX_VALUE;
            for (int rank = 0; rank < children.length; rank++) {
                long cost = cost(rank);
                if (cost < moverBound && cost < nextLeast) {
                    cost *= busy.isBusy(key, moves.cell(rank)) ? BUSY_FACTOR : 1;
                    nextLeast = Math.min(nextLeast, Math.max(least, cost));
                    cheapest = cost < least ? rank : cheapest;
                    least = Math.min(least, cost);
                }
            }
            long margin = 100L + (mover == ATTACKER ? ATTACK_MARGIN : REPLY_MARGIN);
            long costBound = Math.min(moverBound, Math.min(nextLeast, INFINITE) * margin / 100);
            int move = moves.cell(cheapest);
            busy.enter(key, move);
            try {
                children[cheapest] = visit(
                        position.after(mover, move),
                        mover.other(),
                        children[cheapest].forMover() + otherSlack,
                        costBound * 100 / costPercent(cheapest) + 2);
            } finally {
                busy.leave(key, move);
            }
        }

        /** The mover's work if it goes by this move. */
        private long cost(int rank) {
            int work = children[rank].forOther();
            return work == INFINITE ? Long.MAX_VALUE : Math.min(INFINITE - 1, work * costPercent(rank) / 100);
        }

        private long costPercent(int rank) {
            return 100 + (long) rank * (mover == ATTACKER ? PER_ATTACK_RANK : PER_REPLY_RANK);
        }

        private ProofNumbers combine() {
            long least = Long.MAX_VALUE;
            long sum = 0;
            int longest = lengthOtherwise;
            for (int rank = 0; rank < children.length; rank++) {
                ProofNumbers child = children[rank];
                if (child.forOther() == 0) {
                    return ProofNumbers.moverSucceeds(child.length() + 1, moves.cell(rank));
                }
                least = Math.min(least, cost(rank));
                sum += child.forMover();
                longest = Math.max(longest, child.length());
            }
            return sum == 0 ? ProofNumbers.moverFails(longest) : ProofNumbers.open(least, sum);
        }
    }
}
