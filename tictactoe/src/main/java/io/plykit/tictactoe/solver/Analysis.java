package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.search.Search;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Narrows down one board's verdict. For each side, a search that deepens move by move finds short wins, and a search
 * without a limit finds draws. Nobody knows beforehand which will succeed, so they take turns.
 */
final class Analysis {
    private static final int NOT_KNOWN = Integer.MAX_VALUE;

    private final Board board;
    private final Search search;
    private final Budget budget;
    /** By player: the most moves known to be too few for a win, and the moves for which the board has room. */
    private final int[] tooFew = new int[3];

    private final int[] room = new int[3];
    private int winner;
    private int enough = NOT_KNOWN;
    private long nodes;

    Analysis(Board board, Search search, Budget budget) {
        this.board = board;
        this.search = search;
        this.budget = budget;
        int turn = board.turn();
        if (turn != 0) {
            room[turn] = (Long.bitCount(board.free()) + 1) / 2;
            room[3 - turn] = Long.bitCount(board.free()) / 2;
        } else if (board.winner() != 0) {
            winner = board.winner();
            enough = 0;
        }
    }

    @Nullable
    Verdict verdict() {
        if (winner != 0) {
            return enough <= tooFew[winner] + 1 ? new Verdict(winner, enough) : null;
        }
        return cannotWin(1) && cannotWin(2) ? Verdict.DRAW : null;
    }

    /** Ranks what is proved for a player: quick wins, slow wins, anything else, slow losses, quick losses. */
    int promise(int player) {
        if (winner == 0) {
            return 0;
        }
        return winner == player ? Search.UNLIMITED - enough : tooFew[winner] - Search.UNLIMITED;
    }

    private boolean cannotWin(int player) {
        return winner == 0 ? tooFew[player] >= room[player] : winner != player;
    }

    /** Gives each open question about this many nodes. */
    void advance(long share) {
        long before = budget.nodes();
        for (int player = 1; player <= 2; player++) {
            budget.allow(winner == 0 ? share / 4 : share);
            boolean answered = true;
            while (answered && verdict() == null && !cannotWin(player)) {
                answered = ask(player, tooFew[player] + 1);
            }
        }
        for (int player = 1; player <= 2; player++) {
            if (winner == 0 && !cannotWin(player)) {
                budget.allow(share);
                ask(player, room[player]);
            }
        }
        nodes += budget.nodes() - before;
    }

    private boolean ask(int player, int moves) {
        long own = board.marks(player);
        long other = board.marks(3 - player);
        try {
            if (board.turn() == player ? search.winsMoving(own, other, moves) : search.winsWaiting(own, other, moves)) {
                winner = player;
                enough = moves;
            } else {
                tooFew[player] = moves;
            }
            return true;
        } catch (Budget.Spent e) {
            return false;
        }
    }

    Solution solution(List<Square> bestPlay, long furtherNodes) {
        return new Solution(verdict(), bestPlay, proved(), nodes + furtherNodes);
    }

    private String proved() {
        if (winner == 0) {
            return verdict() != null ? "neither side can force a win" : bound(1) + "; " + bound(2);
        }
        if (enough == 0) {
            return Verdict.name(winner) + " has won";
        }
        return Verdict.name(winner) + " wins in " + (verdict() == null ? (tooFew[winner] + 1) + " to " : "")
                + moves(enough);
    }

    private String bound(int player) {
        return Verdict.name(player) + " cannot force a win"
                + (cannotWin(player) ? "" : " within " + moves(tooFew[player]));
    }

    private static String moves(int count) {
        return count + (count == 1 ? " move" : " moves");
    }
}
