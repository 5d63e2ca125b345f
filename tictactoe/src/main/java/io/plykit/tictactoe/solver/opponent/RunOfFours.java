package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.solver.resources.Budget;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A win in which every move is a four: a threat to complete a line, whatever k is. Every reply is forced.
 *
 * @param move the attacker's first move
 * @param block the forced reply; {@link Field#SEVERAL} if there are too many threats to block
 * @param rest what follows the reply, or null after the last move
 */
record RunOfFours(int move, int block, @Nullable RunOfFours rest) {
    /**
     * A run that wins within so many moves for the attacker, who is to move, or null. Neither side may have a threat
     * already. Each four must build on the one before, which keeps the search tiny.
     */
    static @Nullable RunOfFours find(Field field, int attacker, int moves, Budget budget) {
        return moves < 2 ? null : startingAmong(field.cellsOfLines(attacker, 2, 2), field, attacker, moves, budget);
    }

    private static @Nullable RunOfFours startingAmong(
            int[] fours, Field field, int attacker, int moves, Budget budget) {
        for (int move : fours) {
            budget.countNode();
            field.play(attacker, move);
            try {
                int block = field.threat(attacker);
                RunOfFours rest =
                        block < 0 || moves == 2 ? null : afterBlock(move, block, field, attacker, moves - 1, budget);
                if (block == Field.SEVERAL || rest != null) {
                    return new RunOfFours(move, block, rest);
                }
            } finally {
                field.takeBack(move);
            }
        }
        return null;
    }

    private static @Nullable RunOfFours afterBlock(
            int move, int block, Field field, int attacker, int moves, Budget budget) {
        field.play(1 - attacker, block);
        try {
            int mustBlock = field.threat(1 - attacker);
            if (mustBlock == Field.SEVERAL) {
                return null;
            }
            int[] fours = mustBlock == Field.NONE ? field.threatsBuildingOn(attacker, move) : new int[] {mustBlock};
            return startingAmong(fours, field, attacker, moves, budget);
        } finally {
            field.takeBack(block);
        }
    }

    /** The attacker's moves, the one that completes the line included. */
    int length() {
        return rest == null ? 2 : 1 + rest.length();
    }

    /**
     * The only cells on which one more defender's mark could upset this run: those that it uses, and those that would
     * give the defender a four, with the help of its forced replies.
     */
    int[] defences(Field field, int attacker) {
        var cells = new LinkedHashSet<Integer>();
        addOwnCells(field, attacker, cells);
        addCounterFours(field, 1 - attacker, cells);
        return cells.stream().mapToInt(cell -> cell).toArray();
    }

    private void addOwnCells(Field field, int attacker, Set<Integer> cells) {
        cells.add(move);
        field.play(attacker, move);
        IntStream.of(field.cellsOfLines(attacker, 1, 1)).forEach(cells::add);
        if (rest != null) {
            field.play(1 - attacker, block);
            rest.addOwnCells(field, attacker, cells);
            field.takeBack(block);
        }
        field.takeBack(move);
    }

    private void addCounterFours(Field field, int defender, Set<Integer> cells) {
        IntStream.of(field.cellsOfLines(defender, 1, 2)).forEach(cells::add);
        if (rest != null) {
            field.play(defender, block);
            rest.addCounterFours(field, defender, cells);
            field.takeBack(block);
        }
    }
}
