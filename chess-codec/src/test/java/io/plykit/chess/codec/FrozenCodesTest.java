package io.plykit.chess.codec;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Users have stored codes like these. The fixtures never change; new cases go in new files. */
class FrozenCodesTest {
    private static final String AT_STAKE = "stored codes are at stake: a released codec must never change";

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/codes.tsv", delimiter = '\t')
    void aCodeStandsForItsGameAndIsMadeFromIt(int number, int id, boolean clocks, String code) throws IOException {
        try (var reader = new PgnReader(getClass().getResourceAsStream("/frozen/games.pgn"))) {
            while (reader.number() < number) {
                assertThat(reader.next()).isTrue();
            }
            Game game = reader.game().game();
            GameCodec codec = clocks ? GameCodec.withId(id).withClocks() : GameCodec.withId(id);
            assertThat(GameCode.parse(code).decode()).as(AT_STAKE).isEqualTo(game);
            assertThat(codec.encode(game)).as(AT_STAKE).hasToString(code);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/models.tsv", delimiter = '\t')
    void aShippedModelNeverChanges(String name, String sha256) throws Exception {
        try (InputStream model = getClass().getResourceAsStream("model/" + name)) {
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(model.readAllBytes())))
                    .isEqualTo(sha256);
        }
    }
}
