package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.container.Header;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppendTest {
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
            return new Packer().append(new ByteArrayInputStream(pgn.getBytes(UTF_8)), path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String unpacked() throws IOException {
        return new String(Archives.unpack(Files.readAllBytes(path)), UTF_8);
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
        for (int length = before.length; length < after.length; length += 7) {
            byte[] stopped = Arrays.copyOf(after, length);
            System.arraycopy(before, 0, stopped, 0, Header.SIZE);
            Files.write(path, stopped);
            assertThat(unpacked()).isEqualTo(game(1) + game(2));
            append(game(4));
            assertThat(unpacked()).isEqualTo(game(1) + game(2) + game(4));
        }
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
