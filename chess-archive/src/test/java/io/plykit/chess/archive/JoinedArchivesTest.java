package io.plykit.chess.archive;

import static io.plykit.chess.archive.Archives.joined;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Salvage of files that {@code cat} has made of several archives. */
@ParameterizedClass
@EnumSource(names = {"FAST", "INDEXED"})
class JoinedArchivesTest {
    private static final String FIRST = "1. e4 e5 *\n\n";
    private static final String SECOND = "1. d4 d5 *\n\n";
    private static final String OTHER = "1. c4 c5 *\n\n1. g3 *\n\n";

    @Parameter
    Level level;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private byte[] plain;
    private byte[] appended;
    private byte[] other;

    @BeforeEach
    void pack(@TempDir Path folder) throws IOException {
        plain = Archives.pack(level, FIRST);
        Path path = Files.write(folder.resolve("a.plyz"), plain);
        new Packer().append(new ByteArrayInputStream(SECOND.getBytes(UTF_8)), path);
        appended = Files.readAllBytes(path);
        other = Archives.pack(Level.FAST, OTHER);
    }

    private Salvage salvage(byte[]... parts) throws IOException {
        out.reset();
        Salvage salvage = new Unpacker().salvage(new ByteArrayInputStream(joined(parts)), out);
        assertThat(salvage.wasDamaged()).isTrue();
        return salvage;
    }

    @Test
    void everyBlockOfEachArchiveComesBack() throws IOException {
        Salvage salvage = salvage(appended, other, plain, plain);
        assertThat(out.toString(UTF_8)).isEqualTo(FIRST + SECOND + OTHER + FIRST + FIRST);
        assertThat(salvage.archives()).isEqualTo(4);
        assertThat(salvage.recoveredGames()).isEqualTo(6);
        assertThat(salvage.losses()).isEmpty();
        assertThat(salvage.cuts()).isEmpty();
    }

    @Test
    void theSecondComesBackWhereverTheFirstIsCut() throws IOException {
        for (int length = 1; length < appended.length; length += 5) {
            salvage(Arrays.copyOf(appended, length), other);
            assertThat(out.toString(UTF_8)).isIn(OTHER, FIRST + OTHER, FIRST + SECOND + OTHER);
        }
        assertThat(salvage(Arrays.copyOf(appended, plain.length), other).cuts()).containsExactly(1L);
    }

    @Test
    void theSecondComesBackWithoutItsHeader() throws IOException {
        salvage(appended, Arrays.copyOfRange(other, 7, other.length));
        assertThat(out.toString(UTF_8)).isEqualTo(FIRST + SECOND + OTHER);
    }

    @Test
    void gamesLostFromTheSecondAreNumberedOnFromTheFirst() throws IOException {
        appended[plain.length / 2] ^= 1;
        assertThat(salvage(other, appended).losses()).containsExactly(new Salvage.Loss(3, 3));
        assertThat(out.toString(UTF_8)).isEqualTo(OTHER + SECOND);
    }

    @Test
    void aBlockThatADownloadHasRepeatedComesBackOnce() throws IOException {
        salvage(Arrays.copyOf(appended, plain.length), Arrays.copyOfRange(appended, 18, appended.length));
        assertThat(out.toString(UTF_8)).isEqualTo(FIRST + SECOND);
    }
}
