package io.plykit.tictactoe.solver.opponent;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solver;
import io.plykit.tictactoe.solver.Verdict;
import io.plykit.tictactoe.solver.opponent.ThreatSearch.Finding;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The limit of time is ample here, so the opponent's own limits of nodes decide, and any machine gives one result. */
class OpponentTest {
    private static final Shape GOMOKU = new Shape(15, 15, 5);
    /** X is to move, and its shortest win by fours and threes takes ten moves. */
    private static final String X_WINS_IN_TEN = "4,8 4,6 4,7 10,4 8,6 10,10 8,8 4,4 8,7 8,9 8,4 8,5 5,7 6,7";

    private final Random random = new Random(9);

    @Test
    void aWinTenMovesDeepIsFoundAndCarriedOut() {
        List<Square> moves = squares(X_WINS_IN_TEN);
        assertThat(attack(GOMOKU, moves, 9).search(Long.MAX_VALUE)).isEqualTo(Finding.NO_WIN);
        int before = moves.size();
        var game = new TicTacToe(GOMOKU);
        moves.forEach(move -> game.move(move.row(), move.col(), 1 + (int) game.moveCount() % 2));
        while (game.status() == Status.PLAYING) {
            boolean attacking = moves.size() % 2 == 0;
            Square move =
                    attacking ? move(GOMOKU, moves) : Opponent.move(GOMOKU, moves, new Deadline(Duration.ZERO), random);
            game.move(move.row(), move.col(), attacking ? 1 : 2);
            moves.add(move);
        }
        assertThat(game.winner()).isEqualTo(1);
        assertThat(moves.size() - before).isLessThan(2 * 10);
    }

    @Test
    void aWinTenMovesDeepIsPrevented() {
        // With a mark far away for X, it is O's turn in the same fight.
        List<Square> moves = squares(X_WINS_IN_TEN + " 14,0");
        moves.add(move(GOMOKU, moves));
        assertThat(attack(GOMOKU, moves, 10).search(Long.MAX_VALUE)).isEqualTo(Finding.NO_WIN);
    }

    @Test
    void aFightIsFoundAmongManyScatteredMarks() {
        var shape = new Shape(Shape.MAX_SIDE, Shape.MAX_SIDE, 5);
        List<Square> moves = squares("507,505 0,0 507,506 0,14 505,507 14,0 506,507 14,14");
        for (int i = 1; i <= 2000; i++) {
            moves.add(new Square(1000 * i, 77_777 * i));
        }
        assertThat(move(shape, moves)).isEqualTo(new Square(507, 507));
    }

    @Test
    void everyWinThatTheThreatSearchFindsIsOneForTheSolver() {
        var solver = new Solver();
        int wins = 0;
        for (Shape shape : List.of(new Shape(5, 6, 4), new Shape(8, 8, 5))) {
            for (int i = 0; i < 150 * ROUNDS; i++) {
                List<Square> moves = new ArrayList<>();
                Board board = Board.empty(shape);
                while (board.turn() != 0 && moves.size() < shape.squares() / 3 - i % 5) {
                    moves.add(board.legalMoves()
                            .get(random.nextInt(board.legalMoves().size())));
                    board = board.play(moves.get(moves.size() - 1));
                }
                ThreatSearch search = attack(shape, moves, 6);
                if (board.turn() != 0 && search.search(Long.MAX_VALUE) == Finding.WIN && search.length() > 3) {
                    Square move = new Region(shape, moves).square(search.winningMove());
                    Verdict verdict = solver.solve(board.play(move), Duration.ofMinutes(5))
                            .verdict()
                            .orElseThrow();
                    assertThat(verdict.winner()).as("%s", board).isEqualTo(board.turn());
                    assertThat(verdict.moves()).as("%s", board).isLessThan(search.length());
                    wins++;
                }
            }
        }
        assertThat(wins).isGreaterThan(20);
    }

    private Square move(Shape shape, List<Square> moves) {
        return Opponent.move(shape, moves, new Deadline(Duration.ofMinutes(30)), random);
    }

    private static ThreatSearch attack(Shape shape, List<Square> moves, int mostMoves) {
        return new ThreatSearch(
                new Field(new Region(shape, moves), moves), moves.size() % 2, mostMoves, new Budget(() -> false));
    }

    private static List<Square> squares(String text) {
        return Stream.of(text.split(" "))
                .map(square -> square.split(","))
                .map(parts -> new Square(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
