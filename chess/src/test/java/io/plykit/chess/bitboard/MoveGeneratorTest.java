package io.plykit.chess.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Position;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MoveGeneratorTest {
    @Test
    void aMoveIsFoundWhereItIsListed() {
        var random = new Random(1);
        var generator = new MoveGenerator();
        for (int game = 0; game < 200; game++) {
            Position start = game % 2 == 0 ? Position.start() : Position.chess960(random.nextInt(960));
            Board board = Fen.parse(start.fen(), start.isChess960());
            for (int ply = 0; ply < 200 && generator.generate(board).count() > 0; ply++) {
                int[] moves = generator.list();
                assertThat(Arrays.stream(moves).map(generator::indexOf).toArray())
                        .isEqualTo(IntStream.range(0, moves.length).toArray());
                assertThat(generator.indexOf(Moves.NULL)).isEqualTo(moves.length);
                board.play(moves[random.nextInt(moves.length)]);
            }
        }
    }
}
