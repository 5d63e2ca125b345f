package io.plykit.chess.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.Query;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameAnswerTest {
    static final String ODD_GAMES = """

            [White "Black starts"]
            [FEN "r3k3/8/8/8/8/8/8/4K2R b Kq - 3 30"]
            [TimeControl "180+2"]

            30... O-O-O {[%clk 0:01:00] [%eval #-3]} 31. O-O {[%eval 0.5]} Rd1 {[%clk 0:00:55.2]} *

            [White "Unreadable"]

            1. e4 e4 *
            """;

    static byte[] packed(byte[] pgn, Level level) throws IOException {
        var archive = new ByteArrayOutputStream();
        new Packer().withLevel(level).pack(new ByteArrayInputStream(pgn), archive);
        return archive.toByteArray();
    }

    @ParameterizedTest
    @EnumSource(names = "EPD", mode = EnumSource.Mode.EXCLUDE)
    void theFileIsTheSameFromEveryLevel(Format format) throws IOException {
        Path classics = Path.of(System.getProperty("plykit.root"), "examples/classics.pgn");
        byte[] pgn = (Files.readString(classics) + ODD_GAMES).getBytes(UTF_8);
        var games = new Exporter(format);
        for (Exporter exporter : List.of(
                games,
                games.withColumns("uci", "san", "clock", "cp", "mate", "fen", "speed", "pgn"),
                games.withRowPer(Per.PLY))) {
            byte[] expected = Exports.bytes(exporter, Query.all(), pgn);
            for (Level level : List.of(Level.FAST, Level.INDEXED)) {
                assertThat(Exports.bytes(exporter, Query.all(), packed(pgn, level)))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void gamesThatAreCutBetweenChunksKeepTheirRowsInOrderOnAnyNumberOfThreads() throws IOException {
        String game = "[Event \"" + "x".repeat(2000) + "\"]\n\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(175) + "*\n\n";
        List<String> cycle = List.of("Nf3", "Nf6", "Ng1", "Ng8");
        List<String> expected = IntStream.range(0, 7 * 700)
                .mapToObj(row -> (row / 700 + 1) + "," + row % 700 + "," + cycle.get(row % 4) + "," + "x".repeat(2000))
                .toList();
        for (int threads : new int[] {1, 4}) {
            assertThat(Exports.rows(Exports.PLIES.withThreads(threads), "game,ply,san,Event", game.repeat(7)))
                    .isEqualTo(expected);
        }
    }

    @Test
    void bytesHasTheTextAfterAGameEvenIfTheNextBlockHoldsIt(@TempDir Path folder) throws IOException {
        String first = "[White \"A\"]\n\n1. e4 *\n\n";
        String second = "Notes on the round.\n\n[White \"B\"]\n\n1. d4 *\n";
        Path archive = folder.resolve("games.plyz");
        for (String part : List.of(first, second)) {
            new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(part.getBytes(UTF_8)), archive);
        }
        Exporter exporter = new Exporter(Format.PARQUET).withColumns("game", "bytes");
        var out = new ByteArrayOutputStream();
        try (GameSource source = GameSource.open(archive)) {
            exporter.write(List.of(source), Query.all(), out);
        }
        assertThat(out.toByteArray()).isEqualTo(Exports.bytes(exporter, Query.all(), (first + second).getBytes(UTF_8)));
    }
}
