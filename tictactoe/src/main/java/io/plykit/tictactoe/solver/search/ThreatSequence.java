package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.MutableCells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Budget;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A win in which every move threatens to complete a line, so that every reply is forced.
 *
 * @param move the attacker's first move
 * @param threats the cells on which that move threatens to win
 * @param rest what follows the forced reply; null if there are too many threats to block
 */
record ThreatSequence(int move, Cells threats, @Nullable ThreatSequence rest) {
    /**
     * A sequence of at most so many moves for the attacker, who is to move, or null. Neither side may have a threat
     * already. Each threat must build on the one before, which keeps the search tiny, but may miss a win of more than
     * two moves.
     */
    static @Nullable ThreatSequence find(Position position, int moves, Budget budget) {
        return moves < 2 ? null : startingAmong(position.lackedBy(ATTACKER, 2), position, moves, budget);
    }

    private static @Nullable ThreatSequence startingAmong(
            Cells candidates, Position position, int moves, Budget budget) {
        for (int move = candidates.first(); move >= 0; move = candidates.after(move)) {
            Cells threats = position.lackedBy(ATTACKER, 2, move).without(move);
            if (threats.size() > 1) {
                return new ThreatSequence(move, threats, null);
            }
            if (moves > 2) {
                budget.countNode();
                Position next = position.after(ATTACKER, move).after(DEFENDER, threats.first());
                Cells mustBlock = next.threats(DEFENDER);
                Cells followUps = next.lackedBy(ATTACKER, 2, move).and(mustBlock.isEmpty() ? Cells.ALL : mustBlock);
                ThreatSequence rest = mustBlock.size() > 1 ? null : startingAmong(followUps, next, moves - 1, budget);
                if (rest != null) {
                    return new ThreatSequence(move, threats, rest);
                }
            }
        }
        return null;
    }

    /**
     * The only cells on which one more defender's mark could upset this sequence: those that it uses, and those that
     * would give the defender a threat, with the help of the forced replies.
     */
    Cells defences(Position position) {
        var defences = new MutableCells();
        Position withReplies = position;
        for (ThreatSequence step = this; step != null; step = step.rest) {
            defences.add(step.move);
            defences.addAll(step.threats);
            if (step.rest != null) {
                int reply = step.threats.first();
                defences.addAll(withReplies.threats(DEFENDER));
                withReplies = withReplies.after(DEFENDER, reply);
            }
        }
        return defences.toCells().or(withReplies.threats(DEFENDER)).or(withReplies.lackedBy(DEFENDER, 2));
    }

    /** How many moves it takes, the one that completes the line included. */
    int length() {
        return rest == null ? 2 : 1 + rest.length();
    }

    /** The attacker's moves, up to the one that makes two threats. */
    IntStream moves() {
        return Stream.iterate(this, Objects::nonNull, ThreatSequence::rest).mapToInt(ThreatSequence::move);
    }
}
