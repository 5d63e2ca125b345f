package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.solver.resources.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Ranks quiet moves by an alpha-beta search of the few most promising ones for each side, deepening while there is
 * time. A position is worth the mover's begun lines less the other side's. Forced replies do not count as depth.
 */
final class LookAhead {
    private static final int FIRST_MOVES = 16;
    private static final int LATER_MOVES = 8;
    private static final int DEEPEST = 6;
    private static final int LONGEST_RUN = 5;
    private static final long WON = 1L << 50;
    /** Moves this close in worth count as equal, and chance decides between them. */
    private static final int EQUAL = Field.UNIT / 4;

    private static final class Candidate {
        final int cell;
        final int luck;
        long worth;

        Candidate(int cell, int luck) {
            this.cell = cell;
            this.luck = luck;
        }
    }

    private final Field field;
    private final Budget budget;

    LookAhead(Field field, Budget budget) {
        this.field = field;
        this.budget = budget;
    }

    /** The player's most promising moves, the best first. Neither side may have a threat. */
    List<Integer> rank(int player, RandomGenerator random) {
        var candidates = new ArrayList<Candidate>();
        for (int cell : field.promisingCells(player, FIRST_MOVES)) {
            candidates.add(new Candidate(cell, random.nextInt(EQUAL)));
        }
        int depth = 1;
        while (depth <= DEEPEST && sort(candidates, player, depth)) {
            depth++;
        }
        return candidates.stream().map(candidate -> candidate.cell).toList();
    }

    /** Sorts the candidates by a search of this depth, and says whether there was time for it. */
    private boolean sort(List<Candidate> candidates, int player, int depth) {
        long best = -2 * WON;
        try {
            for (Candidate candidate : candidates) {
                candidate.worth = candidate.luck + afterMove(player, candidate.cell, depth - 1, best - EQUAL, 2 * WON);
                best = Math.max(best, candidate.worth);
            }
        } catch (Budget.Spent e) {
            return false;
        }
        candidates.sort(Comparator.comparingLong(candidate -> -candidate.worth));
        return true;
    }

    private long afterMove(int player, int cell, int depth, long atLeast, long atMost) {
        field.play(player, cell);
        try {
            return -worth(1 - player, depth, -atMost, -atLeast);
        } finally {
            field.takeBack(cell);
        }
    }

    /** The worth for the player to move, who has no threat of its own. It is exact only between the two bounds. */
    private long worth(int player, int depth, long atLeast, long atMost) {
        budget.countNode();
        int mustBlock = field.threat(1 - player);
        if (mustBlock != Field.NONE) {
            return mustBlock == Field.SEVERAL ? -won(depth) : afterMove(player, mustBlock, depth, atLeast, atMost);
        }
        if (RunOfFours.find(field, player, LONGEST_RUN, budget) != null) {
            return won(depth);
        }
        int[] moves = depth == 0 ? new int[0] : field.promisingCells(player, LATER_MOVES);
        if (moves.length == 0) {
            // The mover's lines are worth more, since it is the next to add to them.
            return field.worth(player) * 3 / 2 - field.worth(1 - player);
        }
        long best = -2 * WON;
        for (int i = 0; i < moves.length && best < atMost; i++) {
            best = Math.max(best, afterMove(player, moves[i], depth - 1, Math.max(atLeast, best), atMost));
        }
        return best;
    }

    /** A win with more depth to spare is a sooner one. */
    private static long won(int depth) {
        return WON + (long) depth * EQUAL;
    }
}
