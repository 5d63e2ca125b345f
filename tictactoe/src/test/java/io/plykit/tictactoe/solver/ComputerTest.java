package io.plykit.tictactoe.solver;

import static io.plykit.tictactoe.solver.SolverTest.AMPLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputerTest {
    private static final Shape GOMOKU = new Shape(15, 15, 5);

    @Test
    void neverLosesOnThreeByThreeWhateverTheOpponentDoes() {
        assertThat(losses(Board.empty(Shape.square(3)), List.of(), 1)).isZero();
        assertThat(losses(Board.empty(Shape.square(3)), List.of(), 2)).isZero();
    }

    private static int losses(Board board, List<Square> moves, int computer) {
        int losses = board.winner() == 3 - computer ? 1 : 0;
        for (Square move :
                board.turn() == computer ? List.of(Computer.move(board.shape(), moves, AMPLE)) : board.legalMoves()) {
            var longer = new ArrayList<>(moves);
            longer.add(move);
            losses += losses(board.play(move), longer, computer);
        }
        return losses;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wins rather than blocks|7,3 0,0 7,4 0,1 7,6 0,2 7,7 0,3|7,5",
                "blocks a four|0,14 9,9 1,13 9,1 2,12 12,5 3,11|4,10",
                "blocks an open three|5,5 0,0 6,6 0,14 7,7|4,4 8,8",
                "makes an open four rather than blocking|7,5 2,5 7,6 2,6 7,8 2,7|7,7",
                "takes the crossing of two open twos|7,5 0,0 7,6 0,14 5,7 14,0 6,7 14,14|7,7"
            })
    void playsSensiblyOnALargeBoard(String name, String moves, String expected) {
        assertThat(Computer.move(GOMOKU, squares(moves), AMPLE)).as(name).isIn(squares(expected));
    }

    @ParameterizedTest
    @CsvSource({"15,15,5", "1000000000,1000000000,5", "8,8,5", "9,9,4"})
    void beatsRandomPlayEvenWithNoTime(int rows, int cols, int k) {
        var random = new Random(5);
        for (int round = 0; round < 10; round++) {
            var game = new TicTacToe(rows, cols, k);
            var moves = new ArrayList<Square>();
            int computer = 1 + round % 2;
            while (game.status() == Status.PLAYING) {
                int player = 1 + moves.size() % 2;
                Square move = player == computer
                        ? Computer.move(game.shape(), moves, Duration.ZERO)
                        : new Square(random.nextInt(rows), random.nextInt(cols));
                if (player == computer || game.markAt(move.row(), move.col()) == 0) {
                    game.move(move.row(), move.col(), player);
                    moves.add(move);
                }
            }
            assertThat(game.winner()).isEqualTo(computer);
        }
    }

    @ParameterizedTest
    @CsvSource({"10,10,10", "1,70,3", "70,2,40", "9,9,7"})
    void fillsADrawnBoardAgainstItself(int rows, int cols, int k) {
        var game = new TicTacToe(rows, cols, k);
        var moves = new ArrayList<Square>();
        while (game.status() == Status.PLAYING) {
            Square move = Computer.move(game.shape(), moves, Duration.ZERO);
            game.move(move.row(), move.col(), 1 + moves.size() % 2);
            moves.add(move);
        }
        assertThat(game.status()).isEqualTo(Status.DRAW);
        assertThatIllegalStateException().isThrownBy(() -> Computer.move(game.shape(), moves, AMPLE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3|3|1,1", "15|5|7,7", "100|40|50,50"})
    void variesItsChoiceAmongEqualMoves(int size, int k, String move) {
        assertThat(Stream.generate(() -> Computer.move(new Shape(size, size, k), squares(move), Duration.ofMillis(5)))
                        .limit(25)
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void answersOnTheLargestBoard() {
        Shape shape = Shape.square(Shape.MAX_SIDE);
        Square move = Computer.move(shape, squares("999999999,999999999 0,0 999999999,0"), AMPLE);
        assertThat(shape.contains(move.row(), move.col())).isTrue();
        assertThat(move).isNotIn(squares("999999999,999999999 0,0 999999999,0"));
    }

    private static List<Square> squares(String text) {
        return Arrays.stream(text.split(" "))
                .map(square -> square.split(","))
                .map(parts -> new Square(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])))
                .toList();
    }
}
