package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.Replies;
import io.plykit.tictactoe.solver.search.Search;
import io.plykit.tictactoe.solver.search.Wins;
import java.util.ArrayList;
import java.util.List;

/** Finds moves that keep a known verdict, or a known win. */
final class BestPlay {
    private final Team<Search> team;

    BestPlay(Team<Search> team) {
        this.team = team;
    }

    /** The moves to the end of the game, or as many as there was time for. The first is found unless it is given. */
    List<Square> line(Board start, Verdict verdict, int firstMove) {
        var line = new ArrayList<Square>();
        Verdict left = verdict;
        for (Board board = start; board.turn() != 0; ) {
            int cell = line.isEmpty() && firstMove != Search.NO_MOVE ? firstMove : move(board, left);
            if (cell == Search.NO_MOVE) {
                break;
            }
            if (left.winner() == board.turn()) {
                left = new Verdict(left.winner(), left.moves() - 1);
            }
            line.add(board.grid.square(cell));
            board = board.after(cell);
        }
        return line;
    }

    /** The same for a winner whose fewest moves are not known. Each of its moves keeps the win. */
    List<Square> winningLine(Board start, int winner, int firstMove) {
        var line = new ArrayList<Square>();
        for (Board board = start; board.turn() != 0; ) {
            int cell = line.isEmpty() && firstMove != Search.NO_MOVE ? firstMove : moveOfWin(board, winner);
            if (cell == Search.NO_MOVE) {
                break;
            }
            line.add(board.grid.square(cell));
            board = board.after(cell);
        }
        return line;
    }

    private int moveOfWin(Board board, int winner) {
        Position position = board.attackedBy(winner);
        return board.turn() == winner ? Wins.attack(team, position) : Wins.stubbornReply(team, position);
    }

    /** A best cell, or {@link Search#NO_MOVE} if time runs out. */
    int move(Board board, Verdict verdict) {
        if (verdict.winner() == board.turn()) {
            Position position = board.attackedBy(board.turn());
            return team.ask(Long.MAX_VALUE, search -> search.winningMove(position, verdict.moves()))
                    .orElse(Search.NO_MOVE);
        }
        Position position = board.attackedBy(3 - board.turn());
        if (board.x.isEmpty()) {
            // If the first player cannot win the empty board, nor can O once X has a mark, wherever that is.
            return Replies.candidates(position).get(0);
        }
        return Replies.holding(team, position, verdict.winner() == 0 ? Search.UNLIMITED : verdict.moves() - 1);
    }
}
