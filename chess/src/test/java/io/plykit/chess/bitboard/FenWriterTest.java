package io.plykit.chess.bitboard;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FenWriterTest {
    final FenWriter writer = new FenWriter();

    String write(Board board) {
        return new String(writer.write(board), US_ASCII);
    }

    @Test
    void eachPositionOfRandomGamesIsSpelledAsItWouldBeAlone() {
        var random = new Random(1);
        var generator = new MoveGenerator();
        for (int game = 0; game < 40; game++) {
            Board board = StartPositions.chess960(random.nextInt(960));
            for (int ply = 0; ply < 200 && generator.generate(board).canMove(); ply++) {
                assertThat(write(board)).isEqualTo(Fen.sixFields(board));
                int[] moves = generator.list();
                board.play(moves[random.nextInt(moves.length)]);
            }
        }
    }

    @Test
    void aPieceThatChangesOnlyItsRoleOrColourIsSeen() {
        for (char first : "PNBRQpnbrq".toCharArray()) {
            for (char second : "PNBRQpnbrq".toCharArray()) {
                for (char piece : new char[] {first, second}) {
                    String fen = "k7/8/8/3" + piece + "4/8/8/8/7K " + (piece < 'a' ? 'b' : 'w') + " - - 0 1";
                    assertThat(write(Fen.parse(fen, false))).isEqualTo(fen);
                }
            }
        }
    }
}
