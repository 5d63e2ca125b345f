package io.plykit.chess.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.Square;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameCodecTest {
    private static final List<String> COMPOSED = List.of(
            "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
            "r3k2r/PPP3PP/8/8/8/8/ppp3pp/R3K2R w KQkq - 12 999999998",
            "7k/1p6/8/P7/5pP1/8/8/7K b - g3 0 41",
            "1r2k1rr/8/8/8/8/8/8/RR2K1R1 b GBgb - 0 1");

    static List<GameCodec> codecs() {
        return GameCodec.all();
    }

    /** Clocks tick in seconds, tenths or milliseconds, with gaps and wild jumps. */
    private static Game randomGame(Random random) {
        Game game = Game.from(
                switch (random.nextInt(4)) {
                    case 0 -> Position.chess960(random.nextInt(960));
                    case 1 -> Position.fromFen(COMPOSED.get(random.nextInt(COMPOSED.size())));
                    default -> Position.start();
                });
        long unit = List.of(1, 100, 1000).get(random.nextInt(3));
        long clock = 600_000;
        for (int left = random.nextInt(250); left > 0 && game.position().perft(1) > 0; left--) {
            List<Move> legal = game.position().legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            clock = random.nextInt(40) == 0
                    ? Game.MAX_CLOCK.toMillis() >> random.nextInt(40)
                    : Math.max(0, clock - unit * random.nextInt(30));
            game = random.nextInt(10) == 0 ? game.play(move) : game.play(move, Duration.ofMillis(clock));
        }
        return game.withResult(Result.values()[random.nextInt(4)]);
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void randomGamesComeBackWithAndWithoutClocks(GameCodec codec) {
        IntStream.range(0, 150).parallel().forEach(seed -> {
            Game game = randomGame(new Random(seed));
            assertThat(GameCode.parse(codec.withClocks().encode(game).toString())
                            .decode())
                    .isEqualTo(game);
            Game bare = GameCode.of(codec.encode(game).toBytes()).decode();
            assertThat(bare.moves()).isEqualTo(game.moves());
            assertThat(bare.result()).isEqualTo(game.result());
            assertThat(bare.clocks()).noneMatch(clock -> clock.isPresent());
        });
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void aGameInProgressHasTheCodeOfItsMovesSoFarAndCanBeResumed(GameCodec plain) {
        GameCodec codec = plain.withClocks();
        Game game = randomGame(new Random(7));
        GameCode whole = codec.encode(game);
        GameEncoder encoder = codec.start(game.startPosition());
        assertThat(game.plies()).isGreaterThan(20);
        for (int ply = 0; ply < game.plies(); ply++) {
            assertThat(encoder.code()).isEqualTo(codec.encode(game.atPly(ply)));
            assertThat(whole.decode(ply)).isEqualTo(game.atPly(ply));
            encoder = ply % 5 == 0 ? encoder.code().resume() : encoder;
            Move move = game.moves().get(ply);
            Duration clock = game.clocks().get(ply).orElse(null);
            encoder = clock == null ? encoder.play(move) : encoder.play(move, clock);
        }
        assertThat(encoder.code(game.result())).isEqualTo(whole);
        assertThatThrownBy(() -> whole.decode(1000)).hasMessageContaining("has " + game.plies() + " plies");
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void aPlyIsDecodedWithoutWhatFollowsIt(GameCodec codec) {
        Game game = randomGame(new Random(7));
        byte[] bytes = codec.encode(game).toBytes();
        GameCode cut = GameCode.of(Arrays.copyOf(bytes, bytes.length - 4));
        assertThat(cut.decode(5).position()).isEqualTo(game.atPly(5).position());
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void theCostsOfTheMovesAddUpToTheCodeLessItsEnds(GameCodec codec) {
        GameCode code =
                codec.encode(Game.start().play("e4").play("e5").play("Ke2").play("Qh4"));
        assertThat(code.bitsPerMove()).hasSize(4);
        assertThat(Arrays.stream(code.bitsPerMove()).sum()).isCloseTo(8.0 * code.length() - 16, within(12.0));
        assertThat(code.codec().id()).isEqualTo(codec.id());
        assertThat(GameCodec.withId(codec.id()).name()).isEqualTo(codec.name());
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void aGameWithoutMovesHasACode(GameCodec codec) {
        for (Result result : Result.values()) {
            Game empty = Game.start().withResult(result);
            assertThat(codec.encode(empty).decode()).isEqualTo(empty);
        }
    }

    @Test
    void learnedCodecsKeepNullMovesAndPlainOnesRefuseThem() {
        Game game = Game.from(Position.fromFen("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"))
                .play("--")
                .play("Qg7#");
        assertThat(GameCodec.fast().encode(game).decode()).isEqualTo(game);
        assertThat(GameCodec.best().encode(game).decode()).isEqualTo(game);
        assertThatThrownBy(() -> GameCodec.pieces().encode(game)).hasMessageContaining("null move");
    }

    @Test
    void theLongestGameComesBack() {
        Game game = Game.start();
        while (game.plies() < Game.MAX_PLIES) {
            game = game.play("Nf3").play("Nf6").play("Ng1").play("Ng8");
        }
        assertThat(GameCodec.fast().encode(game).decode()).isEqualTo(game);
    }

    @Test
    void anyBytesGiveALegalGameOrAClearError() {
        var random = new Random(3);
        int games = 0;
        for (int i = 0; i < 6000; i++) {
            byte[] bytes = new byte[random.nextInt(i % 2 == 0 ? 8 : 60)];
            random.nextBytes(bytes);
            try {
                Game game = GameCode.of(bytes).decode();
                assertThat(GameCodec.fast().withClocks().encode(game).decode()).isEqualTo(game);
                games++;
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("code");
            }
        }
        assertThat(games).isBetween(1, 3000);
    }

    @Test
    void anEncoderRefusesAClockThatItWouldDrop() {
        GameEncoder encoder = GameCodec.fast().start(Position.start());
        assertThatThrownBy(() -> encoder.play(Move.of(Square.E2, Square.E4), Duration.ofSeconds(5)))
                .hasMessageContaining("withClocks");
        assertThat(encoder.code().decode().plies()).isZero();
    }

    @Test
    void aResumedCodeKeepsItsResultUntilAMoveIsAdded() {
        Game game = Game.from(Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
        for (GameCodec codec : GameCodec.all()) {
            GameCode won = codec.encode(game.withResult(Result.WHITE_WINS));
            assertThat(won.resume().code()).isEqualTo(won);
            assertThat(won.resume().play(Move.of(Square.E1, Square.G1)).code())
                    .isEqualTo(codec.encode(game.play("O-O")));
        }
    }
}
