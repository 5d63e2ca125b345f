package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.LineWeights;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the defender's move in a position where one is known to hold. */
public final class Replies {
    /** The nodes of a first attempt at any question. Each later round doubles them. */
    public static final long FIRST_SHARE = 200;

    private Replies() {}

    /**
     * A move after which the attacker cannot win within so many moves, or {@link Search#NO_MOVE} if time runs out. The
     * candidates take turns, since the proof for one of them is usually in the tables. Likelier ones get more nodes.
     */
    public static int holding(Team<Search> team, Position position, int moves) {
        Cells wins = position.threats(DEFENDER);
        Cells forced = wins.isEmpty() ? position.threats(ATTACKER) : wins;
        if (!forced.isEmpty()) {
            return forced.first();
        }
        List<Integer> candidates = candidates(position);
        for (long share = FIRST_SHARE; !candidates.isEmpty(); share *= 2) {
            var undecided = new ArrayList<Integer>();
            for (int reply : candidates) {
                long rank = undecided.size() + 1L;
                Optional<Boolean> loses = team.ask(
                        Math.max(FIRST_SHARE, share / (rank * rank)),
                        search -> search.winsMoving(position.after(DEFENDER, reply), moves));
                if (loses.isEmpty()) {
                    undecided.add(reply);
                    if (team.timeIsUp()) {
                        return Search.NO_MOVE;
                    }
                } else if (!loses.get()) {
                    return reply;
                }
            }
            candidates = undecided;
        }
        throw new AssertionError("no reply holds for " + moves + " moves");
    }

    /** The cells worth playing for either side, the likeliest first. */
    public static List<Integer> candidates(Position position) {
        CellWeights weights = position.weigh(LineWeights.HALVING, Search.UNLIMITED, Search.UNLIMITED);
        var cells = new ArrayList<Integer>();
        for (Cells rest = weights.undominated(); !rest.isEmpty(); ) {
            int cell = weights.heaviest(rest);
            cells.add(cell);
            rest = rest.without(cell);
        }
        return cells.isEmpty() ? List.of(position.free().first()) : cells;
    }
}
