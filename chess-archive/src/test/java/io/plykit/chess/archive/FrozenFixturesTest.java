package io.plykit.chess.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The fixtures of all modules stand for what users have stored. One that is made again by newer code proves nothing. */
class FrozenFixturesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/fixtures.tsv", delimiter = '\t')
    void aFixtureIsNeverMadeAgain(String sha256, String path) throws Exception {
        byte[] fixture = Files.readAllBytes(Path.of(System.getProperty("plykit.root"), path));
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(fixture)))
                .as("stored files are at stake: restore %s, and put new cases in a new file", path)
                .isEqualTo(sha256);
    }
}
