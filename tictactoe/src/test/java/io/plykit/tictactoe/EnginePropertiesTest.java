package io.plykit.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EnginePropertiesTest {
    private final Random random = new Random(1);

    @Test
    void bothEnginesAgreeWithAScanOnRandomMovesLegalOrNot() {
        for (int round = 0; round < 600; round++) {
            int rows = 1 + random.nextInt(7);
            int cols = 2 + random.nextInt(6);
            Shape shape = round % 2 == 0
                    ? Shape.square(cols)
                    : new Shape(rows, cols, 2 + random.nextInt(Math.max(rows, cols) - 1));
            playAtRandom(shape);
        }
    }

    private void playAtRandom(Shape shape) {
        var naive = new NaiveGame(shape);
        var plain = new TicTacToe(shape);
        var shared = new ConcurrentTicTacToe(shape);
        int played = 0;
        while (naive.line().isEmpty() && played < shape.squares()) {
            int row = random.nextInt(shape.rows() + 1) - random.nextInt(8) / 7;
            int col = random.nextInt(shape.cols() + 1) - random.nextInt(8) / 7;
            int player = 1 + played % 2;
            assertEquals(Status.PLAYING, plain.status());
            assertEquals(player, shared.turn());
            if (row < 0 || row >= shape.rows() || col < 0 || col >= shape.cols() || naive.marks[row][col] != 0) {
                assertThrows(IllegalArgumentException.class, () -> plain.move(row, col, player));
                assertThrows(IllegalArgumentException.class, () -> shared.move(row, col, player));
                continue;
            }
            assertThrows(IllegalArgumentException.class, () -> plain.move(row, col, 0));
            assertThrows(IllegalStateException.class, () -> shared.move(row, col, 3 - player));
            naive.marks[row][col] = player;
            played++;
            int winner = naive.line().isEmpty() ? 0 : player;
            assertEquals(winner, plain.move(row, col, player));
            assertEquals(winner, shared.move(row, col, player));
            assertEquals(List.of(winner, winner), List.of(plain.winner(), shared.winner()));
            assertEquals(player, shared.markAt(row, col));
        }
        assertThat(List.of(plain.status(), shared.status()))
                .containsOnly(naive.line().isEmpty() ? Status.DRAW : Status.WON);
        assertThat(List.of(plain.moveCount(), shared.moveCount())).containsOnly((long) played);
        assertThat(plain.winningLine()).isEqualTo(naive.line()).isEqualTo(shared.winningLine());
        assertSameMarks(naive, plain);
    }

    @Test
    void longRunsAndCrowdedLargeBoardsAgreeWithAScan() {
        for (Shape shape : List.of(
                Shape.square(140),
                new Shape(150, 140, 5),
                new Shape(140, 150, 32),
                new Shape(140, 150, 33),
                new Shape(150, 150, 100),
                new Shape(1, 20_000, 300))) {
            for (int round = 0; round < 4; round++) {
                fillUntilWon(shape);
            }
        }
    }

    /** One player takes nearly every square. The scan must see no line before the last move, and the same one after. */
    private void fillUntilWon(Shape shape) {
        var naive = new NaiveGame(shape);
        var game = new TicTacToe(shape);
        int favourite = 1 + random.nextInt(2);
        for (int square : shuffled((int) shape.squares())) {
            int row = square / shape.cols();
            int col = square % shape.cols();
            int player = random.nextInt(2 * shape.k()) == 0 ? 3 - favourite : favourite;
            if (game.move(row, col, player) != 0) {
                assertThat(naive.line()).isEmpty();
                naive.marks[row][col] = player;
                break;
            }
            naive.marks[row][col] = player;
        }
        assertThat(game.winningLine()).isNotEmpty().isEqualTo(naive.line());
        assertSameMarks(naive, game);
    }

    @Test
    void everyKindOfLineWinsOnItsLastSquareWhenCountersStartSparse() {
        int n = 5_000;
        int[][] lines = {{7, 0, 0, 1}, {0, 7, 1, 0}, {0, 0, 1, 1}, {0, n - 1, 1, -1}};
        for (int[] line : lines) {
            for (int player = 1; player <= 2; player++) {
                var game = new TicTacToe(n);
                int left = n;
                for (int i : shuffled(n)) {
                    left--;
                    assertEquals(
                            left == 0 ? player : 0, game.move(line[0] + i * line[2], line[1] + i * line[3], player));
                }
                assertThat(game.winningLine()).hasSize(n).startsWith(new Square(line[0], line[1]));
            }
        }
    }

    private List<Integer> shuffled(int count) {
        var numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }

    private static void assertSameMarks(NaiveGame naive, TicTacToe game) {
        for (int row = 0; row < naive.marks.length; row++) {
            for (int col = 0; col < naive.marks[row].length; col++) {
                assertEquals(naive.marks[row][col], game.markAt(row, col));
            }
        }
    }
}
