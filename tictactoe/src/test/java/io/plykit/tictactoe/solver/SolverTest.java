package io.plykit.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    static final Duration AMPLE = Duration.ofMinutes(5);

    @Test
    void everyThreeByThreeBoardHasItsKnownVerdict() throws IOException {
        Path file = Path.of(System.getProperty("plykit.shared"), "data/tictactoe/verdicts.tsv");
        assumeTrue(Files.exists(file), file + " is absent");
        List<String> rows = Files.readAllLines(file);
        assertThat(rows).hasSize(5478);
        var solver = new Solver();
        for (String row : rows) {
            Board board = Board.parse(Shape.square(3), row.split("\t")[0]);
            assertEquals(row, board + "\t" + solver.solve(board, AMPLE));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4,3,3,X4",
        "4,4,3,X3",
        "4,4,4,D",
        "5,4,4,D",
        "5,5,4,D",
        "6,4,4,D",
        "6,6,5,D",
        "6,5,4,X6",
        "6,6,4,X6",
        "7,6,5,D",
        "7,7,5,D",
        "8,8,8,D",
        "8,8,2,X2",
        "1,64,3,D",
        "1,128,3,D",
        "9,9,6,D",
        "11,11,9,D",
        "16,8,3,X3",
        "1,2,2,D"
    })
    void emptyBoardsHaveTheirKnownVerdicts(int rows, int cols, int k, String verdict) {
        Board board = Board.empty(new Shape(rows, cols, k));
        Solution solution = new Solver().solve(board, AMPLE);
        assertThat(solution).hasToString(verdict);
        for (Square move : solution.bestPlay()) {
            board = board.play(move);
        }
        Verdict proved = solution.verdict().orElseThrow();
        assertThat(board.winner()).isEqualTo(proved.winner());
        assertThat(solution.bestPlay()).hasSize(proved.winner() == 0 ? rows * cols : 2 * proved.moves() - 1);
    }

    @Test
    void withoutTimeTheAnswerIsUnknownWithWhatWasProved() {
        Solution solution = new Solver().solve(Board.empty(new Shape(8, 8, 5)), Duration.ZERO);
        assertThat(solution.verdict()).isEmpty();
        assertThat(solution.bestPlay()).isEmpty();
        assertThat(solution).hasToString("unknown");
        assertThat(solution.proved()).matches("X cannot force a win within \\d+ moves; O cannot .*");
    }

    @Test
    void anInterruptEndsTheSearch() {
        Thread.currentThread().interrupt();
        Solution solution = new Solver().solve(Board.empty(new Shape(8, 8, 5)), Duration.ofSeconds(Long.MAX_VALUE));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(solution.verdict()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5,5,4,D", "7,7,5,D", "8,8,4,X6"})
    void theNumberOfThreadsLeavesVerdictsAlone(int rows, int cols, int k, String verdict) {
        for (int threads : new int[] {2, 5}) {
            Solution solution = new Solver().withThreads(threads).solve(Board.empty(new Shape(rows, cols, k)), AMPLE);
            assertThat(solution).hasToString(verdict);
            assertThat(solution.bestPlay()).hasSize(verdict.equals("D") ? rows * cols : 11);
        }
    }

    @Test
    void aWinnerToMoveHasItsFirstMoveHoweverLateItIs() {
        Board board = Board.parse(new Shape(4, 4, 3), "-----X---------O");
        Solution solution = new Solver().solve(board, Duration.ZERO);
        assertThat(solution).hasToString("X2");
        assertThat(new Solver().solve(board.play(solution.bestPlay().get(0)), AMPLE))
                .hasToString("X1");
    }

    @Test
    void theSmallestTablesAndAChangeOfShapeLeaveVerdictsAlone() {
        var solver = new Solver(1 << 16);
        assertThat(solver.solve(Board.empty(new Shape(5, 5, 4)), AMPLE)).hasToString("D");
        assertThat(solver.solve(Board.empty(new Shape(5, 6, 4)), AMPLE)).hasToString("X6");
    }
}
