package io.plykit.server.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.plykit.chess.Position;
import io.plykit.tictactoe.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardTest {
    /** Each game, with a way to guess at a move. Many guesses are illegal. */
    static Stream<Arguments> games() {
        Function<Random, String> cell = random -> (random.nextInt(7) - 1) + "," + random.nextInt(7);
        Function<Random, String> square = random -> "" + (char) ('a' + random.nextInt(8)) + (1 + random.nextInt(8));
        Function<Random, String> san =
                random -> List.of("", "", "N", "B", "R", "Q", "K").get(random.nextInt(7))
                        + (random.nextBoolean() ? square.apply(random) : "")
                        + square.apply(random)
                        + (random.nextInt(8) == 0 ? "=Q" : "");
        return Stream.of(
                Arguments.of(Setup.ticTacToe(Shape.square(3), null), cell, 100),
                Arguments.of(Setup.ticTacToe(new Shape(4, 6, 4), null), cell, 100),
                Arguments.of(Setup.chess(Position.start(), null), san, 4),
                Arguments.of(Setup.chess(Position.chess960(518), new TimeControl(60, 0)), san, 4));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("games")
    void randomPlayKeepsTheContract(Setup setup, Function<Random, String> guess, int games) {
        var random = new Random(1);
        var outcomes = new HashSet<GameStatus>();
        for (int game = 0; game < games; game++) {
            Board board = setup.newBoard();
            var typed = new ArrayList<String>();
            var stored = new ArrayList<String>();
            var described = new ArrayList<Map<String, Object>>();
            while (!board.status().ended()) {
                described.add(board.describe(stored.size()));
                while (stored.size() < described.size()) {
                    String move = guess.apply(random);
                    try {
                        stored.add(board.play(move));
                        typed.add(move);
                    } catch (IllegalArgumentException refused) {
                        // The replay below shows that a refused move changed nothing.
                    }
                }
            }
            GameStatus outcome = board.status();
            outcomes.add(outcome);
            assertThat(outcome.winner()).as("only the last mover can win").isIn(0, 2 - stored.size() % 2);

            Board replay = setup.newBoard();
            for (int ply = 0; ply < stored.size(); ply++) {
                assertThat(replay.status()).isEqualTo(GameStatus.PLAYING);
                assertThat(replay.describe(ply)).isEqualTo(described.get(ply)).isEqualTo(board.describe(ply));
                assertThat(replay.play(stored.get(ply))).isEqualTo(stored.get(ply));
                assertThat(board.spell(ply, typed.get(ply))).isEqualTo(stored.get(ply));
            }
            assertThat(replay.status()).isEqualTo(outcome);
            assertThatIllegalArgumentException().isThrownBy(() -> board.spell(0, "nonsense"));
            if (setup.isChess()) {
                List<PlayedMove> played = stored.stream()
                        .map(move -> new PlayedMove(move, setup.clock() == null ? 0 : random.nextInt(60_000)))
                        .toList();
                assertThat(ChessCodes.decode(
                                ChessCodes.encode(setup, played, outcome).toBytes()))
                        .isEqualTo(played);
            }
        }
        assertThat(outcomes).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            threefold-repetition  | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
            stalemate             | e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6
            insufficient-material | Nc3 f5 Nb5 c5 Nxa7 Rxa7 h4 Rxa2 Rxa2 f4 d4 cxd4 Qxd4 b6 Bxf4 d5 Qxg7 Bxg7 Bxb8 \
                                    Bxb2 Rxb2 e5 Bxe5 Qxh4 Rxh4 Bf5 Rxb6 Bxc2 Rxh7 Rxh7 Rb3 Bxb3 Bg7 Rxg7 Kd2 Rxg2 \
                                    Bxg2 Nf6 Bxd5 Nxd5 Nh3 Ke7 Ke1 Bc4 f4 Nxf4 Nxf4 Bxe2 Nxe2
            fifty-moves           | Nf3 Na6 Nd4 Nh6 Nc6 Nb8 Na3 Ng4 Rb1 Nf6 Nb5 Nh5 Nc3 Rg8 Ne5 Ng3 Ng6 Nc6 Nh4 Nh5 \
                                    Nd5 Nb4 Ne3 Nc6 Nf3 Na5 Nd4 Nc4 Nd5 Nf4 Nf5 Nb6 Nb4 Nbd5 Nd4 Rh8 Nf5 Nc3 Nd3 Rb8 \
                                    Nd4 Nh5 Ne5 Nf6 Nb5 Ng4 Nf3 Ne4 Nh4 Ngf6 Nf3 Rg8 Nc3 Ng4 Ne5 Ng3 Nf3 Rh8 Na4 Nh6 \
                                    Ra1 Rg8 Ng1 Nh5 Nc3 Ra8 Ne4 Rh8 Nc5 Rg8 Nb3 Ng4 Rb1 Nh6 Nd4 Ng4 Ndf3 Ngf6 Ne5 \
                                    Rh8 Ng4 Ng3 Ne3 Ng8 Nc4 Rb8 Nb6 Ra8 Ra1 Rb8 Na4 Ra8 Nc3 Nf6 Na4 Rg8 Nh3 Rb8 Nc3 \
                                    Nfe4
            """)
    void chessIsDrawnAtOnce(String reason, String moves) {
        Board board = Setup.chess(Position.start(), null).newBoard();
        for (String move : moves.split(" +")) {
            assertThat(board.status()).isEqualTo(GameStatus.PLAYING);
            board.play(move);
        }
        assertThat(board.status()).isEqualTo(GameStatus.draw(reason));
    }
}
