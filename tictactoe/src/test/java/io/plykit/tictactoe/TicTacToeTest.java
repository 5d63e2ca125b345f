package io.plykit.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class TicTacToeTest {
    @Test
    void theDiagonalWinsAndEndsTheGame() {
        var game = new TicTacToe(3);
        assertThat(new int[] {game.move(0, 0, 1), game.move(0, 2, 2), game.move(1, 1, 1), game.move(1, 0, 2)})
                .containsOnly(0);
        assertThat(game.move(2, 2, 1)).isEqualTo(1);
        assertThat(game.winningLine()).containsExactly(new Square(0, 0), new Square(1, 1), new Square(2, 2));
        assertThatIllegalStateException()
                .isThrownBy(() -> game.move(2, 0, 2))
                .withMessage("the game is over: player 1 has won");
        assertThat(game.markAt(2, 0)).isZero();
        assertThat(game.moveCount()).isEqualTo(5);
    }

    @Test
    void theMoveThatDrawsReturnsZero() {
        var game = new TicTacToe(3);
        for (int i = 0; i < 9; i++) {
            assertThat(game.move(i / 3, i % 3, "121122211".charAt(i) - '0')).isZero();
        }
        assertThat(game.status()).isEqualTo(Status.DRAW);
        assertThatIllegalStateException().isThrownBy(() -> game.move(0, 0, 1)).withMessageContaining("draw");
    }

    @Test
    void aRefusalSaysWhy() {
        var game = new TicTacToe(3);
        game.move(1, 1, 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.move(1, 1, 1))
                .withMessage("square 1,1 is occupied by player 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.move(0, 3, 1))
                .withMessageContaining("0,3 is outside");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.markAt(Integer.MIN_VALUE, 0))
                .withMessageContaining("outside");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.move(0, 0, 3))
                .withMessage("the player must be 1 or 2, not 3");
    }

    @Test
    void sizesPastTheLimitsAreRefused() {
        for (int n : new int[] {-1, 0, 1, 1_000_000_001}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new TicTacToe(n))
                    .withMessage("the size must be from 2 to 1000000000, not " + n);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TicTacToe(3, 4, 5))
                .withMessage("k must be from 2 to 4, not 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TicTacToe(0, 4, 3))
                .withMessageStartingWith("rows");
    }

    @Test
    void fiveInARowWinsInTheFarCornerOfTheLargestBoard() {
        int last = Shape.MAX_SIDE - 1;
        var game = new TicTacToe(Shape.MAX_SIDE, Shape.MAX_SIDE, 5);
        for (int i : new int[] {0, 1, 3, 4}) {
            assertThat(game.move(last - i, last - i, 2)).isZero();
        }
        assertThat(game.move(last - 2, last - 2, 2)).isEqualTo(2);
        assertThat(game.winningLine()).hasSize(5).endsWith(new Square(last, last));
    }
}
