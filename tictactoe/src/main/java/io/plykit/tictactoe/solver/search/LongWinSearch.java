package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;
import static io.plykit.tictactoe.solver.search.ProofNumbers.INFINITE;
import static io.plykit.tictactoe.solver.search.Search.NO_MOVE;
import static io.plykit.tictactoe.solver.search.Search.UNLIMITED;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Key;
import io.plykit.tictactoe.solver.resources.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win of any length, where deepening move by move would never arrive. It is a depth-first proof-number
 * search: it always goes on where the fewest positions are left to settle. The defender tries every reply that could
 * matter, so a win is real. The attacker tries only its likeliest moves, so a failure proves nothing.
 */
public final class LongWinSearch {
    /**
     * What was found.
     *
     * @param moves so many moves are enough to win, though fewer may be; 0 if no win was found
     * @param firstMove the first of them if the attacker is to move, or else {@link Search#NO_MOVE}
     */
    public record Win(int moves, int firstMove) {}

    private static final int ATTACKS = 10;
    /** What an untried move is first thought to need for each that ranks before it. */
    private static final int PER_ATTACK_RANK = 4;

    private static final int PER_REPLY_RANK = 1;

    private final Table table;
    private final Budget budget;
    /** The move by which the position visited last went the mover's way. */
    private int successfulMove;

    LongWinSearch(Table table, Budget budget) {
        this.table = table;
        this.budget = budget;
    }

    public Win find(Position position, Side toMove) {
        ProofNumbers numbers = visit(position, toMove, INFINITE, INFINITE);
        if (toMove == ATTACKER) {
            return numbers.forMover() == 0 ? new Win(numbers.length(), successfulMove) : new Win(0, NO_MOVE);
        }
        return new Win(numbers.forOther() == 0 ? numbers.length() : 0, NO_MOVE);
    }

    /** Searches below a position until it is settled, or one of its numbers reaches its bound. */
    private ProofNumbers visit(Position position, Side mover, int moverBound, int otherBound) {
        budget.countNode();
        long before = budget.nodes();
        ProofNumbers numbers = search(position, mover, moverBound, otherBound);
        table.put(
                key(position.marks(ATTACKER), position.marks(DEFENDER), mover),
                budget.nodes() - before,
                numbers.pack());
        return numbers;
    }

    private ProofNumbers search(Position position, Side mover, int moverBound, int otherBound) {
        if (!position.threats(mover).isEmpty()) {
            successfulMove = position.threats(mover).first();
            return ProofNumbers.moverSucceeds(1);
        }
        if (!position.hasLineInReach(UNLIMITED)) {
            return mover == ATTACKER ? ProofNumbers.moverFails(0) : ProofNumbers.moverSucceeds(0);
        }
        Cells mustBlock = position.threats(mover.other());
        if (mustBlock.size() > 1) {
            return ProofNumbers.moverFails(1);
        }
        if (!mustBlock.isEmpty()) {
            return new Branching(position, mover, new int[] {mustBlock.first()}, 0).search(moverBound, otherBound);
        }
        ThreatSequence sequence = ThreatSequence.find(position, UNLIMITED, budget);
        if (sequence != null && mover == ATTACKER) {
            successfulMove = sequence.move();
            return ProofNumbers.moverSucceeds(sequence.length());
        }
        return new Branching(
                        position, mover, moves(position, mover, sequence), sequence == null ? 0 : sequence.length())
                .search(moverBound, otherBound);
    }

    /** The moves to try, the likeliest first. If a sequence threatens, they are those that could upset it. */
    private static int[] moves(Position position, Side mover, @Nullable ThreatSequence sequence) {
        CellWeights weights = position.weigh(UNLIMITED, UNLIMITED);
        Cells rest = weights.undominated().and(sequence == null ? Cells.ALL : sequence.defences(position));
        var moves = new int[mover == ATTACKER ? Math.min(ATTACKS, rest.size()) : rest.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = weights.heaviest(rest);
            rest = rest.without(moves[i]);
        }
        return moves;
    }

    /** The marks do not tell who is to move, since the attacker may be X or O. So one side's keys are inverted. */
    private static Key key(Cells attacker, Cells defender, Side mover) {
        Key key = CanonicalForm.key(attacker, defender);
        return mover == ATTACKER ? key : new Key(~key.first(), ~key.second());
    }

    /** A position and its moves. The mover needs one of them to go its way, and the other side needs them all. */
    private final class Branching {
        private final Position position;
        private final Side mover;
        private final int[] moves;
        private final ProofNumbers[] children;
        /** The length of the win after a reply that is not among the moves. */
        private final int lengthOtherwise;

        private int best;
        private int secondBest;

        Branching(Position position, Side mover, int[] moves, int lengthOtherwise) {
            this.position = position;
            this.mover = mover;
            this.moves = moves;
            this.lengthOtherwise = lengthOtherwise;
            children = new ProofNumbers[moves.length];
            Arrays.setAll(children, this::recallOrGuess);
        }

        private ProofNumbers recallOrGuess(int rank) {
            Cells attacker = position.marks(ATTACKER);
            Cells defender = position.marks(DEFENDER);
            long[] entry = table.get(
                    mover == ATTACKER
                            ? key(attacker.with(moves[rank]), defender, DEFENDER)
                            : key(attacker, defender.with(moves[rank]), ATTACKER));
            return entry != null
                    ? ProofNumbers.unpack(entry[0])
                    : new ProofNumbers(1, 1 + rank * (mover == ATTACKER ? PER_ATTACK_RANK : PER_REPLY_RANK), 0);
        }

        ProofNumbers search(int moverBound, int otherBound) {
            ProofNumbers own = combine();
            while (!own.isSettled() && own.forMover() < moverBound && own.forOther() < otherBound) {
                // A margin over the second best child keeps the search from switching at every step.
                children[best] = visit(
                        position.after(mover, moves[best]),
                        mover.other(),
                        otherBound - own.forOther() + children[best].forMover(),
                        Math.min(moverBound, secondBest + secondBest / 2 + 1));
                own = combine();
            }
            successfulMove = own.forMover() == 0 ? moves[best] : NO_MOVE;
            return own;
        }

        /** Takes the numbers from the children, and notes the best two. */
        private ProofNumbers combine() {
            int least = INFINITE;
            secondBest = INFINITE;
            long sum = 0;
            int longest = lengthOtherwise;
            for (int i = 0; i < children.length; i++) {
                ProofNumbers child = children[i];
                secondBest = Math.min(secondBest, Math.max(least, child.forOther()));
                if (child.forOther() < least) {
                    least = child.forOther();
                    best = i;
                }
                sum += child.forMover();
                longest = Math.max(longest, child.length());
            }
            if (least == 0) {
                return ProofNumbers.moverSucceeds(children[best].length() + 1);
            }
            return sum == 0
                    ? ProofNumbers.moverFails(longest)
                    : new ProofNumbers(least, (int) Math.min(sum, INFINITE - 1), 0);
        }
    }
}
