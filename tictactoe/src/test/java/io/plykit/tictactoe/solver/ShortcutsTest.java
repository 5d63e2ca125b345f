package io.plykit.tictactoe.solver;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static io.plykit.tictactoe.solver.SolverTest.AMPLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.search.Replies;
import io.plykit.tictactoe.solver.search.Search;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The solver, with all its shortcuts at work, against plain minimax. */
class ShortcutsTest {
    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({
        "3,3,3,9,60",
        "3,4,3,12,400",
        "2,6,3,12,200",
        "1,11,3,11,50",
        "2,3,2,6,20",
        "4,4,3,11,40",
        "4,4,4,10,30",
        "3,6,3,11,30",
        "5,5,4,10,50",
        "6,5,4,10,40",
        "7,7,5,9,30",
        "8,8,5,9,20",
        "8,8,6,9,10"
    })
    void verdictsHintsAndBestPlayAgree(int rows, int cols, int k, int mostEmpty, int boards) {
        var shape = new Shape(rows, cols, k);
        var solver = new Solver();
        var minimax = new Minimax(shape);
        for (int i = 0; i < boards * ROUNDS; i++) {
            minimax = shape.squares() > 12 ? new Minimax(shape) : minimax;
            Board board = minimax.randomBoard(random, mostEmpty - random.nextInt(4));
            Verdict left = minimax.verdict(board);
            Solution solution = solver.solve(board, AMPLE);
            assertEquals(left, solution.verdict().orElseThrow(), board::toString);
            var hints = solver.solveMoves(board, AMPLE);
            assertEquals(board.legalMoves(), List.copyOf(hints.keySet()));
            for (Square move : board.legalMoves()) {
                assertEquals(
                        minimax.verdict(board.play(move)),
                        hints.get(move).verdict().orElseThrow(),
                        board::toString);
            }
            for (Square move : solution.bestPlay()) {
                left = left.winner() == board.turn() ? new Verdict(left.winner(), left.moves() - 1) : left;
                board = board.play(move);
                assertEquals(left, minimax.verdict(board), board::toString);
            }
            assertEquals(0, board.turn());
        }
    }

    /** Minimax cannot reach this board. But a proof must have a reply to every move, those that it skipped included. */
    @Test
    void theDefenceOfSevenBySevenCanBePlayedOutAgainstAnyMoves() {
        Grid grid = Grid.of(new Shape(7, 7, 5));
        var play = new BestPlay(Search.team(grid, 1 << 26, 1, () -> false));
        for (int i = 0; i < 20 * ROUNDS; i++) {
            Board board = Board.empty(grid.shape);
            while (board.turn() != 0) {
                List<Integer> strongestFirst = Replies.candidates(board.attackedBy(1));
                List<Square> all = board.legalMoves();
                board = random.nextInt(4) == 0
                        ? board.play(all.get(random.nextInt(all.size())))
                        : board.after(strongestFirst.get(random.nextInt(Math.min(4, strongestFirst.size()))));
                board = board.turn() == 0 ? board : board.after(play.move(board, Verdict.DRAW));
            }
            assertThat(board.winner()).as("%s", board).isNotEqualTo(1);
        }
    }

    /** A board is set in the last rows of a large one, whose other rows are filled so that no line there is open. */
    @Test
    void cellsPastTheSixtyFourthGiveTheSameVerdicts() {
        String twoRows = "XXOOOOXX";
        int compared = 0;
        for (int i = 0; i < 150 * ROUNDS; i++) {
            String open = new Minimax(new Shape(5, 4, 4)).randomBoard(random, 9).toString();
            var shape = new Shape(9, 4, 4);
            Board board;
            try {
                board = Board.parse(shape, twoRows.repeat(2) + open);
            } catch (IllegalArgumentException lineAcrossTheJoin) {
                continue;
            }
            int moreRows = i % 2 == 0 ? 10 : 22;
            Board large = Board.parse(new Shape(9 + moreRows, 4, 4), twoRows.repeat(moreRows / 2) + board);
            assertEquals(
                    new Minimax(shape).verdict(board),
                    new Solver().solve(large, AMPLE).verdict().orElseThrow(),
                    open);
            compared++;
        }
        assertThat(compared).isGreaterThan(50);
    }
}
