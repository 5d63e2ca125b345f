package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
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
