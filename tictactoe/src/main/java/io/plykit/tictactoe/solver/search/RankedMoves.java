package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;
import static io.plykit.tictactoe.solver.search.Search.UNLIMITED;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.LineWeights;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import java.util.Arrays;

/**
 * A position's moves, the likeliest first, with a guess at the proof numbers after each. Without guesses, a
 * proof-number search prefers positions with few moves left, which are mostly draws.
 *
 * <p>A position's score weighs the attacker's open lines against the defender's, and is 0 where a win is about as
 * likely as not. The weights began as a logistic regression on solved positions. Then all the numbers here, and those
 * of {@link LongWinSearch}, were tuned for the fewest nodes on 4,9,4 to 4,14,4. They change no result.
 */
final class RankedMoves {
    private static final LineWeights LINES =
            new LineWeights(new int[] {0, 120, 50, 10, 0}, new int[] {0, 100, 16, 4, 0});
    private static final LineWeights ATTACK_GAINS = LINES.gainsFor(ATTACKER);
    private static final LineWeights REPLY_GAINS = LINES.gainsFor(DEFENDER);

    /** The balance of lines that scores 0, by who is to move. */
    private static final int EVEN_FOR_ATTACKER = 390;

    private static final int EVEN_FOR_DEFENDER = 990;
    /** Empty lines favour the attacker, but only so much. On a large board most are too far away to matter. */
    private static final int MOST_FOR_ROOM = 750;
    /** A threat could as well be kept for later, so making it costs its side this much. */
    private static final int SPENT_THREAT = 90;

    private static final int MOST_SCORE = 1600;
    private static final int SCORE_STEP = 4;
    /** By a score's step, from the lowest: the work of proving the attacker's win, and of disproving it. */
    private static final int[] PROOF_WORK = work(-0.006);

    private static final int[] DISPROOF_WORK = work(0.0076);
    /** In percent: what the mover's work is multiplied by for its first move, and how that rises with each rank. */
    private static final int FIRST_ATTACK = 140;

    private static final int FIRST_REPLY = 190;
    private static final int PER_RANK = 39;

    private final Side mover;
    /** Each is | how badly the move scores for the mover, from 0 | cell (7) |. */
    private final int[] ranked;

    /** Takes the undominated moves among some cells. Neither side may have a threat. */
    RankedMoves(Position position, Side mover, Cells among) {
        this.mover = mover;
        CellWeights gains = position.weigh(mover == ATTACKER ? ATTACK_GAINS : REPLY_GAINS, UNLIMITED, UNLIMITED);
        Cells moves = gains.undominated().and(among);
        Cells threatening = position.lackedBy(mover, 2);
        int sign = mover == ATTACKER ? 1 : -1;
        int afterPass = sign * score(position, mover.other());
        ranked = new int[moves.size()];
        int count = 0;
        for (int cell = moves.first(); cell >= 0; cell = moves.after(cell)) {
            int forMover = threatening.has(cell)
                    ? sign * scoreAfterForcedMoves(position.after(mover, cell), mover.other()) - SPENT_THREAT
                    : afterPass + (int) gains.of(cell);
            ranked[count++] =
                    (MOST_SCORE - Math.max(-MOST_SCORE, Math.min(MOST_SCORE, forMover))) * Cells.CAPACITY + cell;
        }
        Arrays.sort(ranked);
    }

    private static int[] work(double rate) {
        var work = new int[2 * MOST_SCORE / SCORE_STEP + 1];
        for (int step = 0; step < work.length; step++) {
            work[step] = (int) (8 * (1 + StrictMath.exp(rate * (step * SCORE_STEP - MOST_SCORE))));
        }
        return work;
    }

    static int score(Position position, Side toMove) {
        int k = position.grid.shape.k();
        int ofEmptyBoard = position.grid.lines.length * (LINES.of(ATTACKER, k) - LINES.of(DEFENDER, k));
        return position.balance(LINES)
                - Math.max(0, ofEmptyBoard - MOST_FOR_ROOM)
                - (toMove == ATTACKER ? EVEN_FOR_ATTACKER : EVEN_FOR_DEFENDER);
    }

    private static int scoreAfterForcedMoves(Position position, Side toMove) {
        Cells mustBlock = position.threats(toMove.other());
        if (mustBlock.size() > 1) {
            return toMove == ATTACKER ? -MOST_SCORE : MOST_SCORE;
        }
        return mustBlock.isEmpty()
                ? score(position, toMove)
                : scoreAfterForcedMoves(position.after(toMove, mustBlock.first()), toMove.other());
    }

    int count() {
        return ranked.length;
    }

    int cell(int rank) {
        return ranked[rank] % Cells.CAPACITY;
    }

    /** The numbers to expect after a move, as the side that moves next sees them. */
    ProofNumbers guess(int rank) {
        int step = ranked[rank] / Cells.CAPACITY / SCORE_STEP;
        long rise = 100 + (long) PER_RANK * rank;
        if (mover == DEFENDER) {
            return ProofNumbers.open(PROOF_WORK[step], DISPROOF_WORK[step] * rise * FIRST_REPLY / 10_000);
        }
        step = PROOF_WORK.length - 1 - step;
        return ProofNumbers.open(DISPROOF_WORK[step], PROOF_WORK[step] * rise * FIRST_ATTACK / 10_000);
    }
}
