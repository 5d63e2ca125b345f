package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.pgn.PgnException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    @TempDir
    Path folder;

    private Archive open(byte[] bytes) throws IOException {
        return Archive.open(Files.write(folder.resolve("a.plyz"), bytes));
    }

    private static String range(Archive archive, long first, long last) throws IOException {
        var out = new ByteArrayOutputStream();
        archive.unpack(first, last, out);
        return out.toString(UTF_8);
    }

    @Test
    void threadsShareAnArchiveEvenIfOneIsInterrupted() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try (Archive archive = open(Archives.pack(Archives.bulkyGames(1, 170)))) {
            Thread.currentThread().interrupt();
            archive.game(1);
            assertThat(Thread.interrupted()).isTrue();
            int number = 0;
            for (Future<String> round : pool.invokeAll(IntStream.rangeClosed(1, 170)
                    .<Callable<String>>mapToObj(
                            n -> () -> archive.game(n).tag("Round").orElseThrow())
                    .toList())) {
                assertThat(round.get()).isEqualTo(String.valueOf(++number));
            }
            assertThatThrownBy(() -> archive.game(171)).hasMessageContaining("has 170 games");
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aGameIsReadWithoutTheOtherBlocks() throws IOException {
        byte[] bytes = Archives.pack(Archives.bulkyGames(1, 70));
        bytes[70] ^= 1;
        try (Archive archive = open(bytes)) {
            assertThat(archive.game(70).tag("Round")).contains("70");
            assertThat(range(archive, 60, 66).equals(Archives.bulkyGames(60, 66)))
                    .isTrue();
            assertThatThrownBy(() -> archive.game(2)).hasMessageContaining("block 1");
        }
    }

    @Test
    void rangesMakeUpTheFileWithTheTextBetweenGames() throws IOException {
        String[] games = {
            "Preface\n[A \"1\"]\n1. e4 *\n-----\n", "[A \"2\"]\n1. e5 *\n\n", "[A \"3\"]\n1. d4 *\nThe end"
        };
        byte[] bytes = Archives.pack(String.join("", games));
        try (Archive archive = open(bytes)) {
            for (int n = 1; n <= 3; n++) {
                var piped = new ByteArrayOutputStream();
                new Unpacker().unpack(new ByteArrayInputStream(bytes), n, n, piped);
                assertThat(range(archive, n, n)).isEqualTo(games[n - 1]).isEqualTo(piped.toString(UTF_8));
            }
            assertThat(range(archive, 2, Long.MAX_VALUE)).isEqualTo(games[1] + games[2]);
            assertThatThrownBy(() -> range(archive, 2, 4)).hasMessageContaining("has 3 games");
            assertThatThrownBy(() -> archive.game(2))
                    .isInstanceOf(PgnException.class)
                    .hasMessageStartingWith("game 2, line 6: illegal move e5");
        }
    }

    @Test
    void aCutArchiveDoesNotOpen() throws IOException {
        byte[] bytes = Archives.pack("1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
        for (int length = 4; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThatThrownBy(() -> open(cut))
                    .hasMessageContaining("cut short")
                    .hasMessageContaining("block 1");
        }
    }
}
