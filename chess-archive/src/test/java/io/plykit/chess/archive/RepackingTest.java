package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.source.OpenedSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packing indexed archives again copies their full blocks, and must give what packing their text would. */
class RepackingTest {
    private static final int FULL = 1 << 14;
    private static final String GAME = "1. e4 e5 *\n\n";
    private static final String UNREADABLE = "1. e4 Ke3 *\n\n";
    private static final String TEXT = GAME.repeat(FULL + 5) + UNREADABLE + "1. d4\nd5 2. c4 *\n\n".repeat(2 * FULL);
    private static final Packer PACKER = new Packer().withLevel(Level.INDEXED);

    @TempDir
    Path folder;

    private final ByteArrayOutputStream repacked = new ByteArrayOutputStream();

    private Summary repack(byte[]... archives) throws IOException {
        try (ArchiveWriter writer = PACKER.writerTo(repacked)) {
            for (byte[] archive : archives) {
                try (GameSource source = GameSource.open(Files.write(folder.resolve("source.plyz"), archive))) {
                    writer.addAll(source);
                }
            }
            writer.finish();
            return writer.summary();
        }
    }

    @Test
    void oneArchiveComesOutAsItWas() throws IOException {
        byte[] archive = Archives.pack(Level.INDEXED, TEXT);
        repack(archive);
        assertThat(repacked.toByteArray()).isEqualTo(archive);
    }

    @Test
    void joinedArchivesKeepTheirBlocksTextAndCounts() throws IOException {
        byte[] archive = Archives.pack(Level.INDEXED, TEXT);
        Summary joined = repack(archive, archive);
        Summary ofText =
                PACKER.pack(new ByteArrayInputStream(TEXT.repeat(2).getBytes(UTF_8)), new ByteArrayOutputStream());
        var text = new ByteArrayOutputStream();
        new Unpacker().unpack(new ByteArrayInputStream(repacked.toByteArray()), text);

        assertThat(text.toString(UTF_8)).isEqualTo(TEXT.repeat(2));
        assertThat(joined.games()).isEqualTo(ofText.games());
        assertThat(joined.plies()).isEqualTo(ofText.plies());
        assertThat(joined.unreadableGames()).isEqualTo(2);
        try (GameSource source = GameSource.open(Files.write(folder.resolve("joined.plyz"), repacked.toByteArray()))) {
            assertThat(OpenedSource.of(source).blocks()).hasSize(8);
        }
    }

    @Test
    void theSmallBlocksOfAppendsAreMerged() throws IOException {
        Path appended =
                Files.write(folder.resolve("appended.plyz"), Archives.pack(Level.INDEXED, GAME.repeat(FULL + 1)));
        PACKER.append(new ByteArrayInputStream(TEXT.getBytes(UTF_8)), appended);
        repack(Files.readAllBytes(appended));
        assertThat(repacked.toByteArray()).isEqualTo(Archives.pack(Level.INDEXED, GAME.repeat(FULL + 1) + TEXT));
    }

    @Test
    void damageIsNotCopied() throws IOException {
        byte[] archive = Archives.pack(Level.INDEXED, TEXT);
        for (int at = 0; at < archive.length / 3; at += 37) {
            byte[] damaged = archive.clone();
            damaged[at + 20] ^= 1;
            assertThatThrownBy(() -> repack(damaged)).isInstanceOf(ArchiveException.class);
        }
    }
}
