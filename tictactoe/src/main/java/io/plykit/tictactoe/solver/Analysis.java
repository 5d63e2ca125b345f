package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.Search;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Narrows down one board's verdict. For each side, a search that deepens move by move finds short wins, and a search
 * without a limit finds draws. On a hard board a third looks for long wins. Nobody knows beforehand which will succeed,
 * so they take turns.
 */
final class Analysis {
    private static final int NOT_KNOWN = Integer.MAX_VALUE;
    /** From this share of nodes on, a board is hard. The search for long wins would only slow an easier one down. */
    private static final long HARD_SHARE = 1 << 21;

    private final Board board;
    private final int turn;
    private final Team<Search> team;
    /** By player: the most moves known to be too few for a win. */
    private final int[] tooFew = new int[3];
    /** By player: how many more moves the board has room for. */
    private final int[] room = new int[3];

    private int winner;
    /** The fewest moves known to be enough for the winner. */
    private int enough = NOT_KNOWN;

    private int winningMove = Search.NO_MOVE;
    private long nodes;

    Analysis(Board board, Team<Search> team) {
        this.board = board;
        this.team = team;
        turn = board.turn();
        if (turn != 0) {
            room[turn] = (board.free().size() + 1) / 2;
            // Strategy stealing: if O could force a win on the empty board, X could do the same with a mark to spare.
            room[3 - turn] = board.x.isEmpty() ? 0 : board.free().size() / 2;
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
    int rank(int player) {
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
        for (int player = 1; player <= 2; player++) {
            long lastNode = nodes + (winner == 0 ? share / 4 : share);
            boolean answered = true;
            while (answered && verdict() == null && !cannotWin(player)) {
                answered = ask(player, tooFew[player] + 1, lastNode - nodes);
            }
        }
        for (int player = 1; player <= 2; player++) {
            if (winner == 0 && !cannotWin(player)) {
                ask(player, room[player], share);
            }
            // Until the deepening has passed this depth, a blockade is still being sought, and a draw is likely.
            if (winner == 0 && !cannotWin(player) && share >= HARD_SHARE && tooFew[player] >= Search.BLOCKADE_DEPTH) {
                seekLongWin(player, share / 2);
            }
        }
    }

    void seekLongWin(int player, long share) {
        Position position = board.attackedBy(player);
        Side toMove = turn == player ? Side.ATTACKER : Side.DEFENDER;
        long before = team.nodes();
        team.askAlone(share, search -> search.longWin(position, toMove))
                .filter(win -> win.moves() > 0)
                .ifPresent(win -> {
                    winner = player;
                    enough = win.moves();
                    winningMove = win.firstMove();
                });
        nodes += team.nodes() - before;
    }

    /** Asks whether a player wins within so many moves, and says whether that was answered. */
    private boolean ask(int player, int moves, long share) {
        Position position = board.attackedBy(player);
        long before = team.nodes();
        Optional<Boolean> wins;
        if (turn == player) {
            Optional<Integer> move = team.ask(share, search -> search.winningMove(position, moves));
            wins = move.map(cell -> cell != Search.NO_MOVE);
            winningMove = wins.orElse(false) ? move.orElseThrow() : winningMove;
        } else {
            wins = team.ask(share, search -> search.winsWaiting(position, moves));
        }
        nodes += team.nodes() - before;
        if (wins.orElse(false)) {
            winner = player;
            enough = moves;
        } else if (wins.isPresent()) {
            tooFew[player] = moves;
        }
        return wins.isPresent();
    }

    /** The move that starts the quickest win found, if the winner is to move; or else {@link Search#NO_MOVE}. */
    int winningMove() {
        return winningMove;
    }

    /** The nodes of the questions that have been answered or given up. */
    long nodes() {
        return nodes;
    }

    Solution solution(List<Square> bestPlay, long nodesInAll) {
        return new Solution(
                board, verdict(), winner == 0 ? null : new Verdict(winner, enough), bestPlay, proved(), nodesInAll);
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
