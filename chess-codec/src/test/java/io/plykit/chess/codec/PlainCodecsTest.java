package io.plykit.chess.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.plykit.chess.Game;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected bits are worked out from docs/formats.md. */
class PlainCodecsTest {
    private static final Game FOOLS_MATE =
            Game.start().play("f3").play("e5").play("g4").play("Qh4#").withResult(Result.BLACK_WINS);

    private static String bits(GameCode code) {
        return new BigInteger(1, code.toBytes()).toString(2);
    }

    @Test
    void squaresIsTwelveBitsAMove() {
        assertThat(bits(GameCodec.squares().encode(FOOLS_MATE)))
                .isEqualTo(
                        "11110000 001101 010101 110100 100100 001110 011110 111011 011111 111100 01".replace(" ", ""));
    }

    @Test
    void piecesIsSixBitsAndThePiecesOwnField() {
        assertThat(bits(GameCodec.pieces().encode(FOOLS_MATE)))
                .isEqualTo(
                        "11110100 001101 0001 110100 0000 001110 0000 111011 10111 111100 01 0000000".replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource({"e4, 12, 10", "axb8=N, 14, 10", "Nc3, 12, 9", "Bd2, 12, 10", "Rh2, 12, 10", "Qd4, 12, 11", "O-O, 12, 9"
    })
    void eachPieceHasItsWidth(String move, double squares, double pieces) {
        Game game = Game.from(Position.fromFen("1n5k/P6p/8/8/8/8/4P3/1NBQK2R w K - 0 1"))
                .play(move);
        assertThat(GameCodec.squares().encode(game).bitsPerMove()[0]).isCloseTo(squares, within(1e-9));
        assertThat(GameCodec.pieces().encode(game).bitsPerMove()[0]).isCloseTo(pieces, within(1e-9));
    }
}
