package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Minimax;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Team;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private final Random random = new Random(3);

    @Test
    void shortWinsOnOpenBoardsAgreeWithMinimax() {
        int wins = 0;
        for (Shape shape : List.of(new Shape(5, 5, 4), new Shape(4, 6, 4), new Shape(4, 5, 3))) {
            var minimax = new Minimax(shape);
            Team<Search> team = Search.team(Grid.of(shape), 1 << 20, 1, () -> false);
            for (int i = 0; i < 60 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 13 + random.nextInt(5));
                boolean expected = minimax.winsWithin(Minimax.cells(board, 'X'), Minimax.cells(board, 'O'), 3);
                assertEquals(
                        Optional.of(expected),
                        team.ask(Long.MAX_VALUE, search -> search.winsMoving(position(board), 3)),
                        board::toString);
                wins += expected ? 1 : 0;
            }
        }
        assertThat(wins).isBetween(30 * ROUNDS, 150 * ROUNDS);
    }

    @ParameterizedTest
    @CsvSource({"2,8,3", "4,5,4", "4,7,4", "5,5,4", "6,6,5"})
    void theDefenderStillHoldsIfTheAttackerIsGivenEveryCellOutsideTheZone(int rows, int cols, int k) {
        var shape = new Shape(rows, cols, k);
        var minimax = new Minimax(shape);
        Team<Search> team = Search.team(Grid.of(shape), 1 << 20, 1, () -> false);
        int given = 0;
        for (int i = 0; i < 150 * ROUNDS; i++) {
            Board board = minimax.randomBoard(random, 9 + random.nextInt(4));
            int moves = 3 + random.nextInt(5);
            long empty = Minimax.cells(board, '-');
            long outside = team.ask(
                            Long.MAX_VALUE, search -> Optional.ofNullable(search.holdMoving(position(board), moves)))
                    .orElseThrow()
                    .map(zone -> empty & ~zone.low())
                    .orElse(0L);
            if (outside != 0) {
                long attacker = Minimax.cells(board, 'X') | outside;
                assertFalse(minimax.moverWins(attacker, Minimax.cells(board, 'O'), moves), board::toString);
                given++;
            }
        }
        assertThat(given).isGreaterThan(10);
    }

    @Test
    void aThreatSequenceSurvivesAnyMarkOutsideItsDefences() {
        int checked = 0;
        for (Shape shape : List.of(new Shape(4, 4, 3), new Shape(5, 5, 4), new Shape(4, 6, 4), new Shape(6, 6, 5))) {
            var minimax = new Minimax(shape);
            for (int i = 0; i < 100 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 12);
                long x = Minimax.cells(board, 'X');
                long o = Minimax.cells(board, 'O');
                ThreatSequence sequence = (minimax.threats(x, o) | minimax.threats(o, x)) != 0
                        ? null
                        : ThreatSequence.find(position(board), 3, new Budget(() -> false));
                long idle = sequence == null
                        ? 0
                        : Minimax.cells(board, '-')
                                & ~sequence.defences(position(board)).low();
                for (; idle != 0; idle &= idle - 1) {
                    assertTrue(minimax.winsWithin(x, o | Long.lowestOneBit(idle), 3), board::toString);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(100);
    }

    private static Position position(Board board) {
        return Position.of(
                Grid.of(board.shape()),
                new Cells(Minimax.cells(board, 'X'), 0),
                new Cells(Minimax.cells(board, 'O'), 0));
    }
}
