package io.plykit.tictactoe.solver;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static io.plykit.tictactoe.solver.SolverTest.AMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.proof.Proof;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.Search;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The search for long wins joins in only on hard boards, so most of these tests call it directly. */
class LongWinTest {
    private final Random random = new Random(12);

    @ParameterizedTest
    @CsvSource({"3,3,3,9", "3,4,3,10", "2,6,3,10", "4,4,3,10", "5,5,4,10", "4,6,4,11"})
    void itFindsTheWinnerThatMinimaxDoes(int rows, int cols, int k, int mostEmpty) throws IOException {
        var shape = new Shape(rows, cols, k);
        var minimax = new Minimax(shape);
        Team<Search> team = team(shape);
        int wins = 0;
        for (int i = 0; i < 100 * ROUNDS; i++) {
            Board board = minimax.randomBoard(random, mostEmpty - random.nextInt(3));
            if (board.turn() == 0) {
                continue;
            }
            var analysis = new Analysis(board, team);
            analysis.seekLongWin(1, Long.MAX_VALUE);
            analysis.seekLongWin(2, Long.MAX_VALUE);
            Solution solution = analysis.solution(List.of(), 0);
            Verdict found = solution.someWin == null ? Verdict.DRAW : solution.someWin;
            Verdict shortest = minimax.verdict(board);
            assertThat(found.winner()).as("%s", board).isEqualTo(shortest.winner());
            assertThat(solution.winner()).as("%s", board).hasValue(shortest.winner());
            assertThat(found.moves()).as("%s", board).isGreaterThanOrEqualTo(shortest.moves());
            if (found.winner() == board.turn()) {
                Verdict after = minimax.verdict(board.after(analysis.winningMove()));
                assertThat(after.winner()).as("%s", board).isEqualTo(found.winner());
                assertThat(after.moves()).as("%s", board).isLessThan(found.moves());
            }
            if (found.winner() != 0) {
                assertThat(checkedProof(solution).value()).isEqualTo("DXO".charAt(shortest.winner()));
                wins++;
                Board end = board;
                for (Square move : new BestPlay(team).winningLine(board, found.winner(), analysis.winningMove())) {
                    end = end.play(move);
                    assertThat(minimax.verdict(end).winner()).as("%s", end).isEqualTo(found.winner());
                }
                assertThat(end.winner()).as("%s", board).isEqualTo(found.winner());
            }
        }
        assertThat(wins).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"6,5,4", "6,6,4", "9,9,4", "11,11,4"})
    void aWinnerWithoutItsNumberOfMovesIsProvedAndChecked(int rows, int cols, int k) throws IOException {
        var shape = new Shape(rows, cols, k);
        var analysis = new Analysis(Board.empty(shape), team(shape));
        analysis.seekLongWin(1, 200_000);
        Solution solution = analysis.solution(List.of(), 0);
        assertThat(solution.verdict()).isEmpty();
        assertThat(solution).hasToString("X");
        assertThat(solution.proved()).matches("X wins in 1 to \\d+ moves");
        Proof proof = checkedProof(solution);
        assertThat(proof.value()).isEqualTo('X');
        assertThat(proof.moves()).isEmpty();
    }

    /** Charatsidis, "Solving Four-in-a-Row on 9x4 and 10x4 Boards", 2017: a draw up to 8 columns, and a win on 9. */
    @Test
    void fourInARowOnFourRowsIsFirstWonWithNineColumns() throws IOException {
        Solver solver = new Solver().withThreads(2);
        assertThat(solver.solveWinner(Board.empty(new Shape(4, 8, 4)), AMPLE)).hasToString("D");
        Board board = Board.empty(new Shape(4, 9, 4));
        Solution solution = solver.solveWinner(board, AMPLE);
        assertThat(solution).hasToString("X");
        assertThat(played(board, solution).winner()).isEqualTo(1);
        var out = new ByteArrayOutputStream();
        assertThat(solver.prove(solution, out, AMPLE)).isEqualTo(Coverage.WINNER);
        assertThat(Proof.check(new ByteArrayInputStream(out.toByteArray())).value())
                .isEqualTo('X');
    }

    /** The fewest moves take far longer than the winner, so the first limit that gives the winner runs out. */
    @Test
    void whenTimeRunsOutTheWinnerStillHasItsLine() {
        Board board = Board.parse(new Shape(4, 16, 4), "-------X--------" + "------O---------" + "-".repeat(32));
        var solver = new Solver();
        Solution solution = solver.solve(board, Duration.ZERO);
        for (int millis = 10; solution.winner().isEmpty(); millis *= 2) {
            solution = solver.solve(board, Duration.ofMillis(millis));
        }
        assertThat(solution).hasToString("X");
        assertThat(played(board, solution).winner()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void anyNumberOfThreadsFindsAWinAndADrawInTheSmallestTable(int threads) {
        for (int cols : new int[] {5, 6}) {
            Board board =
                    Board.empty(new Shape(5, cols, 4)).play(new Square(2, 2)).play(new Square(1, 1));
            var analysis = new Analysis(board, Search.team(board.grid, 1 << 16, threads, () -> false));
            analysis.seekLongWin(1, Long.MAX_VALUE);
            assertThat(analysis.winner()).isEqualTo(cols == 5 ? 0 : 1);
        }
    }

    private static Board played(Board start, Solution solution) {
        Board board = start;
        for (Square move : solution.bestPlay()) {
            board = board.play(move);
        }
        return board;
    }

    private static Team<Search> team(Shape shape) {
        return Search.team(Grid.of(shape), 1 << 24, 1, () -> false);
    }

    private static Proof checkedProof(Solution solution) throws IOException {
        var out = new ByteArrayOutputStream();
        new Solver().prove(solution, out, AMPLE);
        return Proof.check(new ByteArrayInputStream(out.toByteArray()));
    }
}
