package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Team;
import java.util.List;
import java.util.Optional;

/** Finds either side's move in a position that the attacker is known to win, though not how soon. */
public final class Wins {
    /** The nodes to spend on each reply, to learn how long it holds out. */
    private static final long REPLY_SHARE = 1_000;

    private Wins() {}

    /**
     * A move that keeps the attacker's win, or {@link Search#NO_MOVE} if time runs out. Either search may have proved
     * the win, so they take turns.
     */
    public static int attack(Team<Search> team, Position position) {
        long share = Replies.FIRST_SHARE;
        do {
            Optional<Integer> move = team.ask(
                    8 * share, search -> search.longWin(position, ATTACKER).firstMove());
            if (move.isEmpty()) {
                move = team.ask(share, search -> search.winningMove(position, Search.UNLIMITED));
            }
            if (move.isPresent()) {
                return move.get();
            }
            share *= 2;
        } while (!team.timeIsUp());
        return Search.NO_MOVE;
    }

    /** The reply after which the win that is quickly found takes longest. */
    public static int stubbornReply(Team<Search> team, Position position) {
        Cells mustBlock = position.threats(ATTACKER);
        if (!mustBlock.isEmpty()) {
            return mustBlock.first();
        }
        List<Integer> candidates = Replies.candidates(position);
        int best = candidates.get(0);
        int longest = 0;
        for (int reply : candidates) {
            int moves = team.ask(
                            REPLY_SHARE,
                            search -> search.longWin(position.after(DEFENDER, reply), ATTACKER)
                                    .moves())
                    .orElse(0);
            if (moves > longest) {
                longest = moves;
                best = reply;
            }
        }
        return best;
    }
}
