package io.plykit.chess.codec;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.clocks.ClockModel;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** An archive predicts clocks from the TimeControl tag. The expected bytes were made by release 0.1.0. */
class FrozenTimeControlsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/time-controls.tsv", delimiter = '\t')
    void aTimeControlIsReadAsTheReleaseReadIt(String timeControl, String bytes) {
        MoveModel moves = Model.tables().newMoves();
        var clocks = new ClockModel(Model.tables().clocks());
        clocks.expect(timeControl);
        var line = new Line();
        line.start(StartPositions.standard());
        var encoder = new Encoder();
        for (long millis : new long[] {180_000, 180_000, 181_000, 177_000}) {
            line.play(moves.code(encoder, line, line.legal.list()[0]));
            clocks.code(encoder, line, moves, millis);
        }
        assertThat(HexFormat.of().formatHex(encoder.finish()))
                .as("stored archives are at stake: how ClockModel reads TimeControl must never change")
                .isEqualTo(bytes);
    }
}
