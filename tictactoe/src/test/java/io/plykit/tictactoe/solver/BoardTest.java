package io.plykit.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static final Shape CLASSIC = Shape.square(3);

    @ParameterizedTest
    @ValueSource(
            strings = {"X-0------", "x.o/.../...", " x_o ___\t___\r\n", "X - O / - - - / - - -", "X-O\u00a0------/"})
    void readsBoardsAsPeopleTypeThem(String text) {
        assertThat(Board.parse(CLASSIC, text)).hasToString("X-O------");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3|X-O-----|has 9 cells, but this has 8",
                "3|X-O---?--|character 7 is '?'",
                "3|X\u2014O------|character 2 is U+2014",
                "3|X-/O---/---|one ends after cell 2",
                "3|X-O- -----|one ends after cell 4",
                "3|XX-------|2 X and 0 O",
                "3|O--------|0 X and 1 O",
                "3|XXXOOO---|both X and O have a line",
                "3|XXXOO-O--|play went on after X had won",
                "3|OOOXX-XX-|play went on after O had won",
                "4|XXX-/OO-O/XXX-/O-O-|play went on after X had won"
            })
    void refusesWithTheReason(int side, String text, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse(new Shape(side, side, 3), text))
                .withMessageContaining(reason);
    }

    @Test
    void acceptsExactlyTheBoardsThatPlayReaches() {
        for (Shape shape : new Shape[] {CLASSIC, new Shape(2, 4, 2), new Shape(1, 9, 2)}) {
            var reached = new HashSet<Board>();
            reach(Board.empty(shape), reached);
            var accepted = new HashSet<Board>();
            int size = (int) shape.squares();
            int texts = (int) Math.pow(3, size);
            for (int i = 0; i < texts; i++) {
                String digits = Integer.toString(texts + i, 3).substring(1);
                try {
                    accepted.add(Board.parse(shape, digits.replace('1', 'X').replace('2', '-')));
                } catch (IllegalArgumentException e) {
                    assertThat(e.getMessage()).startsWith("this board cannot arise");
                }
            }
            assertThat(accepted.equals(reached)).as("%s", shape).isTrue();
        }
    }

    private static void reach(Board board, Set<Board> reached) {
        if (reached.add(board)) {
            board.legalMoves().forEach(move -> reach(board.play(move), reached));
        }
    }

    @Test
    void refusesBadMovesAndLargeShapes() {
        Board board = Board.parse(CLASSIC, "XX-OO----");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.play(new Square(0, 1)))
                .withMessageContaining("occupied");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.play(new Square(1, -1)))
                .withMessageContaining("outside");
        assertThatIllegalStateException()
                .isThrownBy(() -> board.play(new Square(0, 2)).play(new Square(1, 2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.empty(new Shape(3, 43, 4)))
                .withMessageContaining("up to 128 cells");
    }
}
