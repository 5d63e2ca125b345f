package io.plykit.tictactoe.solver;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static io.plykit.tictactoe.solver.SolverTest.AMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.proof.Proof;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.resources.Team;
import io.plykit.tictactoe.solver.search.Search;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search for long wins joins in only after millions of nodes, so these tests call it directly. */
class LongWinTest {
    private final Random random = new Random(12);

    /** With at most ten empty cells the attacker tries every move, so no win may be missed. */
    @ParameterizedTest
    @CsvSource({"3,3,3,9", "3,4,3,10", "2,6,3,10", "4,4,3,10", "5,5,4,10"})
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
            assertThat(found.moves()).as("%s", board).isGreaterThanOrEqualTo(shortest.moves());
            if (found.winner() == board.turn()) {
                Verdict after = minimax.verdict(board.after(analysis.winningMove()));
                assertThat(after.winner()).as("%s", board).isEqualTo(found.winner());
                assertThat(after.moves()).as("%s", board).isLessThan(found.moves());
            }
            if (found.winner() != 0) {
                assertThat(checkedProof(solution).value()).isEqualTo("DXO".charAt(shortest.winner()));
                wins++;
            }
        }
        assertThat(wins).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"6,5,4", "6,6,4", "9,9,4"})
    void aWinnerWithoutItsNumberOfMovesIsProvedAndChecked(int rows, int cols, int k) throws IOException {
        var shape = new Shape(rows, cols, k);
        var analysis = new Analysis(Board.empty(shape), team(shape));
        analysis.seekLongWin(1, Long.MAX_VALUE);
        Solution solution = analysis.solution(List.of(), 0);
        assertThat(solution.verdict()).isEmpty();
        assertThat(solution.proved()).matches("X wins in 1 to \\d+ moves");
        Proof proof = checkedProof(solution);
        assertThat(proof.value()).isEqualTo('X');
        assertThat(proof.moves()).isEmpty();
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
