package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DamageTest {
    private static final String SMALL = "[Event \"e\"]\n\n1. e4 {good} e5 *\n";

    /** Games 1 to 100 in four blocks, and where each block and the index start. */
    private static byte[] archive;

    private static int[] starts;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @BeforeAll
    static void pack() throws IOException {
        archive = Archives.pack(Archives.bulkyGames(1, 100));
        starts = IntStream.range(0, archive.length - 2)
                .filter(i -> archive[i] == (byte) 0xF7 && archive[i + 1] == 'P' && archive[i + 2] == 'L')
                .toArray();
        assertThat(starts).hasSize(6);
    }

    private Salvage salvage(byte[] bytes) throws IOException {
        out.reset();
        return new Unpacker().salvage(new ByteArrayInputStream(bytes), out);
    }

    private static byte[] flipped(byte[] bytes, int at) {
        byte[] damaged = bytes.clone();
        damaged[at] ^= 4;
        return damaged;
    }

    @ParameterizedTest
    @EnumSource(names = {"FAST", "INDEXED"})
    void everyChangedByteAndEveryCutIsNoticed(Level level) throws IOException {
        byte[] small = Archives.pack(level, SMALL);
        for (int at = 4; at < small.length; at++) {
            for (byte[] damaged : List.of(flipped(small, at), Arrays.copyOf(small, at))) {
                assertThatThrownBy(() -> Archives.unpack(damaged))
                        .isInstanceOf(ArchiveException.class)
                        .hasMessageContaining("block 1");
                assertThat(salvage(damaged).wasDamaged()).isTrue();
                assertThat(out.toString(UTF_8)).isIn("", SMALL);
            }
        }
        assertThat(salvage(small).wasDamaged()).isFalse();
    }

    @Test
    void theErrorNamesTheBlockAfterTheSoundOnesAreWritten() {
        var damaged = new ByteArrayInputStream(flipped(archive, starts[3] - 2));
        assertThatThrownBy(() -> new Unpacker().unpack(damaged, out)).hasMessage("block 3 (games 65 to 96) is damaged");
        assertThat(out.toString(UTF_8).equals(Archives.bulkyGames(1, 64))).isTrue();
    }

    @Test
    void otherFilesAndNewerVersionsAreCalledThat() {
        assertThatThrownBy(() -> Archives.unpack(SMALL.getBytes(UTF_8))).hasMessageContaining("not a plykit archive");
        assertThatThrownBy(() -> salvage(SMALL.getBytes(UTF_8))).hasMessageContaining("not a plykit archive");
        for (int field : List.of(4, 5)) {
            byte[] newer = archive.clone();
            newer[field] = 99;
            var checksum = new CRC32C();
            checksum.update(newer, 0, 14);
            ByteBuffer.wrap(newer).putInt(14, (int) checksum.getValue());
            assertThatThrownBy(() -> Archives.unpack(newer))
                    .hasMessage("this archive is from a newer version of plykit");
        }
    }

    @Test
    void bytesAfterTheEndAreNotPassedOverInSilence() throws IOException {
        out.write(Archives.pack(SMALL));
        out.write(Archives.pack(SMALL));
        assertThatThrownBy(() -> Archives.unpack(out.toByteArray())).hasMessageContaining("after the archive's end");
    }

    @Test
    void salvageNeedsNeitherHeaderNorIndexAndNamesWhatIsLost() throws IOException {
        Salvage salvage = salvage(Arrays.copyOfRange(flipped(archive, starts[1] + 7), 10, starts[4]));
        assertThat(salvage.losses()).containsExactly(new Salvage.Loss(33, 64));
        assertThat(salvage.isEndKnown()).isFalse();
        assertThat(out.toString(UTF_8).equals(Archives.bulkyGames(1, 32) + Archives.bulkyGames(65, 100)))
                .isTrue();
    }

    @Test
    void salvageFindsTheBlockAfterOneThatLostBytes() throws IOException {
        var shorter = new ByteArrayOutputStream();
        shorter.write(archive, 0, starts[3] - 9);
        shorter.write(archive, starts[3] - 3, archive.length - starts[3] + 3);
        Salvage salvage = salvage(shorter.toByteArray());
        assertThat(salvage.losses()).containsExactly(new Salvage.Loss(65, 96));
        assertThat(salvage.recoveredGames()).isEqualTo(68);
        assertThat(salvage.isEndKnown()).isTrue();
    }
}
