package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.Search;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Narrows down one board's verdict. For each side, a search that deepens move by move finds short wins, and a search
 * without a limit finds draws. On a hard board a third looks for long wins. Nobody knows beforehand which will succeed,
 * so they take turns.
 */
final class Analysis {
    private static final int NOT_KNOWN = Integer.MAX_VALUE;
    /** The search for long wins would only slow an easy board down. From this share of nodes on it gets a brief try. */
    private static final long LONG_WIN_SHARE = 1 << 13;
    /** From this share on, a board is hard, and that search gets most of the nodes. */
    private static final long HARD_SHARE = 1 << 19;

    private final Board board;
    private final int turn;
    private final Team<Search> team;
    /** By player: the most moves known to be too few for a win. */
    private final int[] tooFew = new int[3];
    /** By player: how many more moves the board has room for. */
    private final int[] room = new int[3];

    /** By player: whether the search for a blockade of its lines has failed. Until then, a draw is likely. */
    private final boolean[] unblocked = new boolean[3];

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

    /** Whether it is known who wins, or that nobody does. */
    boolean knowsWinner() {
        return winner != 0 || verdict() != null;
    }

    /** The player who is proved to win, or 0. */
    int winner() {
        return winner;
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
            long lastNode = nodes + deepeningShare(player, share);
            boolean answered = true;
            while (answered && verdict() == null && !cannotWin(player)) {
                answered = askForWin(player, tooFew[player] + 1, lastNode - nodes);
            }
        }
        for (int player = 1; player <= 2; player++) {
            boolean hard = share >= HARD_SHARE && unblocked[player];
            if (winner == 0 && !cannotWin(player)) {
                askForWin(player, room[player], hard ? share / 2 : share);
            }
            if (winner == 0 && !cannotWin(player) && share >= LONG_WIN_SHARE && isUnblocked(player, share / 8)) {
                seekLongWin(player, hard ? 3 * share : share / 16);
            }
        }
    }

    /** Deepening gets little while the winner is open, and least where a win could only be a long one. */
    private long deepeningShare(int player, long share) {
        if (winner != 0) {
            return share;
        }
        return unblocked[player] && tooFew[player] >= Search.BLOCKADE_DEPTH ? share / 16 : share / 4;
    }

    private boolean isUnblocked(int player, long share) {
        Position position = board.attackedBy(player);
        unblocked[player] = unblocked[player]
                || !ask(share, search -> search.isBlockaded(position, toMove(player)))
                        .orElse(true);
        return unblocked[player];
    }

    void seekLongWin(int player, long share) {
        Position position = board.attackedBy(player);
        ask(share, search -> search.longWin(position, toMove(player))).ifPresent(win -> {
            if (win.moves() == 0) {
                tooFew[player] = room[player];
            } else {
                winner = player;
                enough = win.moves();
                winningMove = win.firstMove();
            }
        });
    }

    private Side toMove(int attacker) {
        return turn == attacker ? Side.ATTACKER : Side.DEFENDER;
    }

    private <T> Optional<T> ask(long share, Function<Search, T> question) {
        long before = team.nodes();
        Optional<T> answer = team.ask(share, question);
        nodes += team.nodes() - before;
        return answer;
    }

    /** Asks whether a player wins within so many moves, and says whether that was answered. */
    private boolean askForWin(int player, int moves, long share) {
        Position position = board.attackedBy(player);
        Optional<Boolean> wins;
        if (turn == player) {
            Optional<Integer> move = ask(share, search -> search.winningMove(position, moves));
            wins = move.map(cell -> cell != Search.NO_MOVE);
            winningMove = wins.orElse(false) ? move.orElseThrow() : winningMove;
        } else {
            wins = ask(share, search -> search.winsWaiting(position, moves));
        }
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
