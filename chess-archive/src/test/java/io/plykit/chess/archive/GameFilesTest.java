package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilesTest {
    private static final byte[] SKIPPABLE_FRAME = {0x50, 0x2A, 0x4D, 0x18, 4, 0, 0, 0, 1, 2, 3, 4};

    private static byte[] compress(String suffix, String... frames) throws IOException {
        var file = new ByteArrayOutputStream();
        for (String frame : frames) {
            file.write(suffix.equals(".zst") ? SKIPPABLE_FRAME : new byte[0]);
            try (OutputStream out = switch (suffix) {
                case ".zst" -> new ZstdOutputStream(file).setChecksum(true);
                case ".gz" -> new GZIPOutputStream(file);
                case ".xz" -> new XZCompressorOutputStream(file);
                default -> new BZip2CompressorOutputStream(file);
            }) {
                out.write(frame.getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }

    private static String read(String suffix, byte[] file) throws IOException {
        try (InputStream in = GameFiles.decode("x.pgn" + suffix, new ByteArrayInputStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".zst", ".gz", ".bz2", ".xz"})
    void everyFrameIsRead(String suffix) throws IOException {
        assertThat(read(suffix, compress(suffix, "1. e4 ", "", "e5 *"))).isEqualTo("1. e4 e5 *");
    }

    @ParameterizedTest
    @ValueSource(strings = {".gz", ".bz2"})
    void zerosAfterTheLastFrameArePassedOverButOtherBytesAreNot(String suffix) throws IOException {
        byte[] padded = Archives.joined(compress(suffix, "1. e4 ", "e5 *"), new byte[70_001]);
        assertThat(read(suffix, padded)).isEqualTo("1. e4 e5 *");
        assertThatThrownBy(() -> read(suffix, Archives.joined(padded, "1. d4 *".getBytes(UTF_8))))
                .hasMessageContaining("cut short or corrupt");
    }

    @ParameterizedTest
    @ValueSource(strings = {".zst", ".gz", ".bz2", ".xz"})
    void aFileCutInsideAnyFrameOrCorruptFails(String suffix) throws IOException {
        int first = compress(suffix, "1. e4 ").length;
        byte[] file = compress(suffix, "1. e4 ", "e5 *");
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            boolean betweenFrames =
                    length == first || (suffix.equals(".zst") && length % first == SKIPPABLE_FRAME.length);
            if (!betweenFrames) {
                assertThatThrownBy(() -> read(suffix, cut), "cut at %d", length).isInstanceOf(IOException.class);
            }
        }
        file[file.length - 5] ^= 1;
        assertThatThrownBy(() -> read(suffix, file)).isInstanceOf(IOException.class);
    }
}
