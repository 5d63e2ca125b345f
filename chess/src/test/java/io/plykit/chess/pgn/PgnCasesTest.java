package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PgnCasesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/pgn-cases/expected.tsv", delimiter = '\t')
    void eachCaseEndsWhereItShouldWithAnyLineEnds(String file, int games, String fen) throws IOException {
        String text;
        try (InputStream in = getClass().getResourceAsStream("/pgn-cases/" + file)) {
            text = new String(in.readAllBytes(), ISO_8859_1);
        }
        for (String saved : List.of(text, text.replaceAll("\r?\n", "\r\n"), text.replaceAll("\r?\n", "\r"))) {
            var reader = new PgnReader(new ByteArrayInputStream(saved.getBytes(ISO_8859_1)));
            String last = "";
            while (reader.next()) {
                try {
                    last = reader.game().game().position().fen();
                } catch (PgnException e) {
                    last = "-";
                }
            }
            assertThat(reader.number()).isEqualTo(games);
            assertThat(last).isEqualTo(fen);
        }
    }
}
