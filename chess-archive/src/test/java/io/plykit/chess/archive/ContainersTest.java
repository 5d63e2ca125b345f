package io.plykit.chess.archive;

import static io.plykit.chess.archive.Archives.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.reading.GameReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games in zips and tars, and in the compressed files and containers within those. */
class ContainersTest {
    @TempDir
    Path folder;

    private record Entry(String name, byte[] bytes) {}

    /** It has no last line end, so it would run on into the next entry if it could. */
    private static byte[] game(int round) {
        return ("[Round \"" + round + "\"]\n\n1. e4").getBytes(UTF_8);
    }

    private static byte[] zip(Entry... entries) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(file)) {
            for (Entry entry : entries) {
                zip.putNextEntry(new ZipEntry(entry.name));
                zip.write(entry.bytes);
            }
        }
        return file.toByteArray();
    }

    private static byte[] tar(Entry... entries) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(file)) {
            for (Entry entry : entries) {
                var header = new TarArchiveEntry(entry.name);
                header.setSize(entry.bytes.length);
                tar.putArchiveEntry(header);
                tar.write(entry.bytes);
                tar.closeArchiveEntry();
            }
        }
        return file.toByteArray();
    }

    /** The rounds of the games, which are the same from a file and from a pipe. */
    private String rounds(byte[] bytes) throws IOException {
        try (GameSource file = GameSource.open(Files.write(folder.resolve("x"), bytes));
                GameSource pipe = GameSource.of("x", new ByteArrayInputStream(bytes))) {
            String rounds = rounds(pipe);
            assertThat(rounds(file)).isEqualTo(rounds);
            return rounds;
        }
    }

    private static String rounds(GameSource source) throws IOException {
        var rounds = new StringBuilder();
        new GameReader().forEach(source, game -> game.read().tag("Round").orElse("-"), rounds::append);
        return rounds.toString();
    }

    @Test
    void compressedFilesContainersAndArchivesInAZipAreRead() throws IOException {
        byte[] zip = zip(
                new Entry("a.zip", zip(new Entry("a.pgn", game(1)), new Entry("b.pgn", game(2)))),
                new Entry("c.PGN.gz", encode("x.gz", game(3))),
                new Entry("photos.zip", zip(new Entry("a.jpg", new byte[9]))),
                new Entry("d.tgz", encode("x.gz", tar(new Entry("d.pgn.xz", encode("x.xz", game(4)))))),
                new Entry("readme.txt.gz", encode("x.gz", game(9))),
                new Entry("e.plyz", Archives.pack(new Packer(), game(5))),
                new Entry("v1.0/games.zst", encode("x.zst", game(6))),
                new Entry("LICENSE", game(9)));
        assertThat(rounds(zip)).isEqualTo("123456");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[2024] a.pgn", "BZh9.pgn", "PLYZ.pgn"})
    void aTarKeepsEachFilesFirstTagWhateverItsFirstNameIs(String name) throws IOException {
        byte[] tar = tar(new Entry(name, game(1)), new Entry("._b.pgn", game(9)), new Entry("b.pgn", game(2)));
        assertThat(rounds(tar)).isEqualTo("12");
        assertThat(rounds(encode("x.gz", tar))).isEqualTo("12");
    }

    @Test
    void aTarThatIsCutCorruptJoinedOrWithoutPgnIsAnError() throws IOException {
        byte[] tar = tar(new Entry("a.pgn", game(1)), new Entry("b.pgn", game(2)));
        for (int length : List.of(512, 520, 1024, 1100, 1540, 2048)) {
            assertThatThrownBy(() -> rounds(Arrays.copyOf(tar, length)), "cut at %d", length)
                    .isInstanceOf(IOException.class)
                    .hasMessageStartingWith("x");
        }
        assertThatThrownBy(() -> rounds(Archives.joined(tar, tar))).hasMessageContaining("joined");
        assertThatThrownBy(() -> rounds(tar(new Entry("a.cbh", game(1))))).hasMessage("x has no .pgn file");

        byte[] gzip = encode("x.gz", tar);
        gzip[gzip.length - 6] ^= 1;
        assertThatThrownBy(() -> rounds(gzip)).hasMessageContaining("corrupt");
        tar[1024 + 3] ^= 1;
        assertThatThrownBy(() -> rounds(tar)).hasMessageContaining("corrupt");
    }

    @Test
    void containersAreReadFourDeep() throws IOException {
        byte[] nested = zip(new Entry("a.pgn", game(1)));
        for (int depth = 2; depth <= 4; depth++) {
            nested = zip(new Entry("a.zip", nested));
        }
        assertThat(rounds(nested)).isEqualTo("1");
        byte[] tooDeep = tar(new Entry("a.zip", nested));
        assertThatThrownBy(() -> rounds(tooDeep)).hasMessageContaining("only 4 deep");
    }

    @Test
    void a7zIsRefusedByNameAloneOrInAZip() throws IOException {
        byte[] sevenZip = HexFormat.of().parseHex("377abcaf271c0004aabbccdd");
        assertThatThrownBy(() -> rounds(sevenZip)).hasMessageStartingWith("x is a 7z file");
        byte[] zip = zip(new Entry("a.pgn", game(1)), new Entry("b.7z", sevenZip));
        assertThatThrownBy(() -> rounds(zip)).hasMessageStartingWith("x (b.7z) is a 7z file");
    }

    @Test
    void zstdMayStartWithAnySkippableFrame() throws IOException {
        for (int magic = 0x50; magic <= 0x5F; magic++) {
            byte[] skippable = {(byte) magic, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 7};
            assertThat(rounds(Archives.joined(skippable, encode("x.zst", game(1)))))
                    .isEqualTo("1");
        }
    }
}
