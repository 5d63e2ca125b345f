package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.container.Header;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"FAST", "INDEXED"})
class AppendTest {
    @Parameter
    Level level;

    private Path path;

    @BeforeEach
    void name(@TempDir Path folder) {
        path = folder.resolve("a.plyz");
    }

    /** It has neither a result nor a last newline, so only the archive knows where it ends. */
    private static String game(int number) {
        return "[Round \"" + number + "\"]";
    }

    private Summary append(String pgn) {
        try {
            return new Packer().withLevel(level).append(new ByteArrayInputStream(pgn.getBytes(UTF_8)), path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String unpacked() throws IOException {
        return new String(Archives.unpack(Files.readAllBytes(path)), UTF_8);
    }

    private Summary verify() throws IOException {
        try (GameSource source = GameSource.open(path)) {
            return new Unpacker().verify(source);
        }
    }

    private String salvaged(boolean damaged) throws IOException {
        var out = new ByteArrayOutputStream();
        Salvage salvage = new Unpacker().salvage(new ByteArrayInputStream(Files.readAllBytes(path)), out);
        assertThat(salvage.wasDamaged()).isEqualTo(damaged);
        return out.toString(UTF_8);
    }

    /** The archive as it is now, but for the header that it had before. */
    private byte[] withHeaderOf(byte[] before) throws IOException {
        byte[] now = Files.readAllBytes(path);
        System.arraycopy(before, 0, now, 0, Header.SIZE);
        return now;
    }

    @Test
    void manyAppendsKeepTheirBytesAndTheirCounts() throws IOException {
        var all = new StringBuilder();
        for (int number = 1; number <= 40; number++) {
            String pgn = (number % 3 == 0 ? "" : "no game\n") + game(number);
            assertThat(append(pgn).games()).isEqualTo(1);
            all.append(pgn);
        }
        assertThat(unpacked()).isEqualTo(all.toString());
        try (Archive archive = Archive.open(path)) {
            assertThat(archive.summary().games()).isEqualTo(40);
            assertThat(archive.summary().bytes()).isEqualTo(Files.size(path));
            for (int number = 1; number <= 40; number++) {
                assertThat(archive.game(number).tag("Round")).contains(String.valueOf(number));
            }
        }
    }

    @Test
    void anAppendKeepsTheLevel() throws IOException {
        Files.write(path, Archives.pack(new Packer().withLevel(Level.BEST), game(1).getBytes(UTF_8)));
        assertThat(append("1. e4 *").level()).isEqualTo(Level.BEST);
    }

    @Test
    void anAppendStoppedAtAnyByteLeavesTheOldGamesAndTheNextOneWorks() throws IOException {
        append(game(1));
        append(game(2));
        byte[] before = Files.readAllBytes(path);
        append(game(3));
        byte[] after = Files.readAllBytes(path);
        for (int length = before.length; length < after.length; length += 11) {
            byte[] stopped = Arrays.copyOf(after, length);
            System.arraycopy(before, 0, stopped, 0, Header.SIZE);
            Files.write(path, stopped);
            assertThat(unpacked()).isEqualTo(game(1) + game(2));
            assertThat(verify().games()).isEqualTo(2);
            assertThat(salvaged(false)).isEqualTo(game(1) + game(2));
            append(game(4));
            assertThat(unpacked()).isEqualTo(game(1) + game(2) + game(4));
        }
    }

    /** The mark is spelled out, since a killed append of any later version must be known by it. */
    @Test
    void anAppendStoppedJustBeforeOrAfterItsCommitIsKnownByItsMark() throws IOException {
        append(game(1));
        append(game(2));
        byte[] before = Files.readAllBytes(path);
        append(game(3));
        byte[] committed = Files.readAllBytes(path);
        var mark = ByteBuffer.allocate(12).put(new byte[] {(byte) 0xF7, 'P', 'L', 'U', 12});
        mark.put((byte) (committed.length | 128)).put((byte) (committed.length >> 7));
        var checksum = new CRC32C();
        checksum.update(mark.array(), 0, 7);
        mark.putInt((int) checksum.getValue()).put((byte) 12);

        Files.write(path, Archives.joined(withHeaderOf(before), mark.array()));
        append(game(4));
        assertThat(unpacked()).isEqualTo(game(1) + game(2) + game(4));
        Files.write(path, Archives.joined(committed, mark.array()));
        append(game(4));
        assertThat(unpacked()).isEqualTo(game(1) + game(2) + game(3) + game(4));
    }

    @Test
    void whatFollowsTheEndAndIsNoUnfinishedAppendIsNeverErased() throws IOException {
        append(game(1));
        append(game(2));
        byte[] before = Files.readAllBytes(path);
        append(game(3));
        byte[] resumedDownload = withHeaderOf(before);
        byte[] stopped = Arrays.copyOf(resumedDownload, resumedDownload.length - 5);
        byte[] text = "[Event \"pasted by mistake\"]".getBytes(UTF_8);
        for (byte[] file : List.of(
                Archives.joined(before, text),
                Archives.joined(before, new byte[1]),
                Archives.joined(stopped, text),
                resumedDownload)) {
            Files.write(path, file);
            assertThatThrownBy(() -> append(game(4))).hasMessageContaining("would erase them");
            assertThat(path).hasBinaryContent(file);
            assertThatThrownBy(this::verify).hasMessageContaining("other bytes after the archive's end");
            assertThat(salvaged(true)).startsWith(game(1) + game(2));
            assertThat(unpacked()).isEqualTo(game(1) + game(2));
        }
        assertThat(salvaged(true)).isEqualTo(game(1) + game(2) + game(3));
    }

    @Test
    void whateverIsCutOffOrSplicedOnAnAppendLosesNothingThatSalvageFinds() throws IOException {
        IntStream.rangeClosed(1, 3).forEach(number -> append(game(number)));
        byte[] sound = Files.readAllBytes(path);
        var random = new Random(1);
        int accepted = 0;
        for (int trial = 0; trial < 60; trial++) {
            int from = random.nextBoolean() ? sound.length : random.nextInt(sound.length);
            int kept = random.nextBoolean() ? sound.length : Header.SIZE + random.nextInt(sound.length - Header.SIZE);
            byte[] file = Archives.joined(Arrays.copyOf(sound, kept), Arrays.copyOfRange(sound, from, sound.length));
            Files.write(path, file);
            var found = new ByteArrayOutputStream();
            new Unpacker().salvage(new ByteArrayInputStream(file), found);
            try {
                append(game(4));
                assertThat(unpacked()).isEqualTo(found.toString(UTF_8) + game(4));
                accepted++;
            } catch (UncheckedIOException refused) {
                assertThat(path).hasBinaryContent(file);
            }
        }
        assertThat(accepted).isBetween(5, 40);
    }

    @Test
    void aReaderThatBeganBeforeAnAppendSeesNoStrayBytes() throws IOException {
        append(game(1));
        try (GameSource early = GameSource.open(path)) {
            append(game(2));
            assertThat(new Unpacker().verify(early).games()).isEqualTo(1);
        }
    }

    @Test
    void anAppendToAnArchiveThatIsReplacedMeanwhileFailsAndHarmsNeither() throws IOException {
        byte[] other = Archives.pack(level, game(9));
        for (boolean byRenaming : List.of(true, false)) {
            Files.deleteIfExists(path);
            append(game(1));
            byte[] before = Files.readAllBytes(path);
            Path moved = path.resolveSibling("moved");
            try (ArchiveWriter writer = new Packer().withThreads(1).appenderTo(path)) {
                writer.addText(Archives.bulkyGames(2, 70).getBytes(UTF_8));
                assertThat(Files.size(path)).isGreaterThan(before.length);
                if (byRenaming) {
                    Files.move(path, moved, StandardCopyOption.REPLACE_EXISTING);
                }
                Files.write(path, other);
                assertThatThrownBy(writer::finish).hasMessageContaining("no game was added");
            }
            assertThat(path).hasBinaryContent(other);
            assertThat(moved).hasBinaryContent(before);
        }
    }

    @Test
    void compressedInputIsDecodedAndOtherJunkIsRefused() throws IOException {
        append(game(1));
        byte[] before = Files.readAllBytes(path);
        String tar = "week.pgn" + "\0".repeat(504) + "\n" + game(2);
        for (String junk : List.of("", "<html>Not found</html>", tar)) {
            assertThatThrownBy(() -> append(junk)).hasCauseInstanceOf(NoGamesException.class);
            assertThat(path).hasBinaryContent(before);
        }
        new Packer().append(new ByteArrayInputStream(Archives.zip("a.pgn", game(2))), path);
        new Packer().append(new ByteArrayInputStream(Archives.encode("x.xz", game(3).getBytes(UTF_8))), path);
        assertThat(unpacked()).isEqualTo(game(1) + game(2) + game(3));
    }

    @Test
    void aFileCutBackToAnEarlierAppendIsKnownAsDamaged() throws IOException {
        append(game(1));
        int firstEnd = (int) Files.size(path);
        append(game(2));
        byte[] cut = Arrays.copyOf(Files.readAllBytes(path), firstEnd);
        Files.write(path, cut);
        assertThatThrownBy(this::unpacked).hasMessageContaining("cut short after block 1");
        assertThatThrownBy(() -> Archive.open(path)).hasMessageContaining("cut short");
        assertThatThrownBy(() -> append(game(3))).hasMessageContaining("cut short");
        assertThat(path).hasBinaryContent(cut);
    }

    @Test
    void anAppendWhoseInputFailsChangesNothing() throws IOException {
        append(game(1));
        byte[] before = Files.readAllBytes(path);
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        var failing = new SequenceInputStream(
                new ByteArrayInputStream(Archives.bulkyGames(2, 70).getBytes(UTF_8)), closed);
        assertThatThrownBy(() -> new Packer().withThreads(1).append(failing, path))
                .isInstanceOf(IOException.class);
        assertThat(path).hasBinaryContent(before);
    }

    @Test
    void simultaneousAppendsAllArriveEvenIfEachMustMakeTheArchive() throws Exception {
        Thread[] threads = IntStream.range(0, 8)
                .mapToObj(n -> new Thread(() -> append(game(n))))
                .toArray(Thread[]::new);
        Arrays.stream(threads).forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(unpacked().split("(?<=])"))
                .containsExactlyInAnyOrder(
                        IntStream.range(0, 8).mapToObj(AppendTest::game).toArray(String[]::new));
        assertThat(path.getParent().toFile().list()).containsExactly("a.plyz");
    }
}
