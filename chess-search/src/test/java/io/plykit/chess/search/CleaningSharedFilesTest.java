package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CleaningSharedFilesTest {
    private static final Cleaning WITHOUT_ENGINES = Cleaning.none().withStripped("evals,clocks");

    private static String clean(String name, Cleaning cleaning) throws IOException {
        Path file = Path.of(System.getProperty("plykit.shared"), "data/games/dev", name + ".pgn");
        assumeTrue(Files.exists(file), "the dev games are absent");
        var out = new ByteArrayOutputStream();
        try (var reader = new PgnReader(Files.newInputStream(file))) {
            while (reader.next()) {
                out.writeBytes(cleaning.apply(reader.text()).orElse(reader.text()));
            }
        }
        return out.toString(ISO_8859_1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine", "online-clocks", "chesscom"})
    void whatProgramsWroteGoesWithItsBraces(String name) throws IOException {
        // Alone in its comment, this sentence may as well be a person's.
        String rest = clean(name, WITHOUT_ENGINES).replaceAll("\\{(White|Black)\\s+forfeits\\s+on\\s+time}", "");
        assertThat(rest.lines().filter(line -> line.contains("{") || line.contains("}")))
                .isEmpty();
    }

    @Test
    void proseStays() throws IOException {
        assertThat(clean("annotated", WITHOUT_ENGINES)).isEqualTo(clean("annotated", Cleaning.none()));
    }
}
