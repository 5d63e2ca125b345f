package io.plykit.chess.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Users have stored archives like these. Fixtures may be added, and never changed. */
class FrozenArchivesTest {
    private static String sha256(byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/archives.tsv", delimiter = '\t')
    void anArchiveOpensWhole(String name, Level level, long games, String textSha256) throws Exception {
        Path path = Path.of(getClass().getResource("/frozen/" + name).toURI());
        assertThat(sha256(Archives.unpack(Files.readAllBytes(path)))).isEqualTo(textSha256);
        try (Archive archive = Archive.open(path)) {
            assertThat(archive.summary().level()).isEqualTo(level);
            assertThat(archive.summary().games()).isEqualTo(games);
            assertThat(archive.game(games).tag("White")).contains("Deep Blue");
        }
    }

    @Test
    void theShippedOpeningNamesNeverChange() throws Exception {
        try (InputStream model = getClass().getResourceAsStream("format/modelled/tags/openings-1.model")) {
            assertThat(sha256(model.readAllBytes()))
                    .isEqualTo("2516af31a094cdeca137bed637dba728a80386b2e3e8f8aaf1603d1b629f578d");
        }
    }
}
