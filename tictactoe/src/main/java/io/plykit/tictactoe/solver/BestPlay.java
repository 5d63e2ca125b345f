package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds moves that keep a known verdict. Candidates take turns, since the proof for one is usually in the tables. */
final class BestPlay {
    static final int NONE = -1;

    private final Search search;
    private final Budget budget;

    BestPlay(Search search, Budget budget) {
        this.search = search;
        this.budget = budget;
    }

    /** The moves to the end of the game, or as many as there was time for. */
    List<Square> line(Board start, Verdict verdict) {
        var line = new ArrayList<Square>();
        Verdict left = verdict;
        for (Board board = start; board.turn() != 0; ) {
            int cell = move(board, left);
            if (cell == NONE) {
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

    /** A best cell, or {@link #NONE} if time runs out. */
    int move(Board board, Verdict verdict) {
        long own = board.marks(board.turn());
        long other = board.marks(3 - board.turn());
        long wins = Grid.threats(board.grid.lines, own, other);
        long forced = wins != 0 ? wins : Grid.threats(board.grid.lines, other, own);
        if (forced != 0) {
            return Grid.first(forced);
        }
        int[] cells = candidates(board);
        for (long share = Budget.FIRST_SHARE; Arrays.stream(cells).max().orElse(NONE) != NONE; share *= 2) {
            for (int i = 0; i < cells.length; i++) {
                try {
                    budget.allow(share);
                    if (cells[i] != NONE && keeps(verdict, board.turn(), own | (1L << cells[i]), other)) {
                        return cells[i];
                    }
                    cells[i] = NONE;
                } catch (Budget.Spent e) {
                    if (budget.isLate()) {
                        return NONE;
                    }
                }
            }
        }
        throw new AssertionError("no move of " + board + " keeps " + verdict);
    }

    /** The cells worth playing, the likeliest first. */
    int[] candidates(Board board) {
        int turn = board.turn();
        CellWeights moves = search.weigh(board.marks(turn), Search.UNLIMITED, board.marks(3 - turn), Search.UNLIMITED);
        long rest = moves.undominated();
        if (rest == 0) {
            return new int[] {Grid.first(board.free())};
        }
        var cells = new int[Long.bitCount(rest)];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = moves.best(rest);
            rest ^= 1L << cells[i];
        }
        return cells;
    }

    private boolean keeps(Verdict verdict, int player, long moved, long waiting) {
        if (verdict.winner() == player) {
            return search.winsWaiting(moved, waiting, verdict.moves() - 1);
        }
        return !search.winsMoving(waiting, moved, verdict.winner() == 0 ? Search.UNLIMITED : verdict.moves() - 1);
    }
}
