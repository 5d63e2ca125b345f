package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexedRoundTripTest {
    private static final Path SHARED = Path.of(System.getProperty("plykit.shared"), "data");

    private static Summary roundTrip(byte[] pgn) throws IOException {
        return RoundTripTest.roundTrip(Level.INDEXED, pgn);
    }

    @Test
    void randomGamesAndTheirMutationsSurvive() throws IOException {
        roundTrip(new RandomPgn(1).games(400));
        for (int seed = 0; seed < Integer.getInteger("mutations", 60); seed++) {
            var random = new RandomPgn(seed);
            roundTrip(random.mutate(random.games(20)));
        }
    }

    @Test
    void aFileCutAnywhereSurvives() throws IOException {
        byte[] game =
                "\uFEFF[White \"é\"]\r\n\r\n1. e4! {[%eval -0.3] [%clk 0:01:00]} \r\n(1. d4 $1) e5 ;c\r\n1/2-1/2\r\n"
                        .getBytes(UTF_8);
        for (int length = 0; length <= game.length; length++) {
            roundTrip(Arrays.copyOf(game, length));
        }
    }

    @Test
    void everyByteSurvivesInATagAndInAComment() throws IOException {
        var pgn = new StringBuilder();
        for (char c = 0; c < 256; c++) {
            pgn.append("[A \"" + c + "\"]\n[A \"" + c + "\"]" + c + "\n\n1. e4 {" + c + "} e5" + c + "2. d4 *\n\n");
        }
        roundTrip(pgn.toString().getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 e5\n2. Nf3\n\n\nNc6 \n3. Bb5\r\na6 *",
                "1. e4 \r\n \r\n \r\ne5  \r\n*",
                "1. f3 e5 2. g4 Qh4+ 0-1",
                "1. f3 e5 2. g4 Qh4 0-1",
                "1. e4 f5 2. Qh5# g6 *",
                "1. e4 -- 2. -- e5 *",
                "1. e4 {[%clk 99999:59:59.999]} e5 {[%clk 0:00:00]} 2. d4 d5 {[%clk 00:00:00.10]} *",
                "1. e4 {[%eval -0.0]} e5 {[%eval #-0]} 2. d4 {[%eval 999999.999,30]} d5 {[%eval -1.50]} *",
                "[FEN \"8/P6k/8/8/8/8/8/KNNN1QQ1 w - - 0 999999998\"]\n\n999999998. a8=R Kh6 999999999. Nde3 Kh7 Qgg2 *",
                "[FEN \"44/8/8/8/8/8/8/8 w - -\"]\n[X \"8/8/8/8/8/8/8/8\"]\n[Y \"8/8/8/8/8/8/8/81\"]\n\n*"
            })
    void anOddSpellingSurvives(String game) throws IOException {
        roundTrip((game + "\n\n" + game).getBytes(UTF_8));
    }

    @Test
    void moreNamesOfTagsThanColumnsAndMoreValuesThanShortIdsSurvive() throws IOException {
        var pgn = new StringBuilder();
        for (int game = 0; game < 17_000; game++) {
            pgn.append("[White \"w" + game + "\"]\n[Black \"w" + (game / 2 * 2 + 1) + "\"]\n");
            pgn.append("[T" + game % 300 + " \"x\"]\n\n1. e4 *\n\n");
        }
        assertThat(roundTrip(pgn.toString().getBytes(UTF_8)).games()).isEqualTo(17_000);
    }

    @Test
    void randomBytesHoldNoGamesAndHardlyGrow() throws IOException {
        byte[] noise = new byte[5 << 20];
        new Random(5).nextBytes(noise);
        assertThat(roundTrip(noise).bytes()).isLessThan(noise.length + 1000);
    }

    @Test
    void gamesPastALimitSurviveAsUnreadable() throws IOException {
        String tags = "\n\n[Event \"e\"]\n[Site \"s\"]\n\n";
        String pgn = tags + "Nf3 Nf6 Ng1 Ng8 ".repeat(25_001)
                + tags + "Nf3 Nf6 Ng1 Ng8 ".repeat(25_000)
                + tags + "e4 " + "(d4 ".repeat(257)
                + tags + "e4 {" + "wor\1 ".repeat(4 << 20) + "}"
                + tags + "1. d4 *";
        Summary summary = roundTrip(pgn.getBytes(UTF_8));
        assertThat(List.of(summary.games(), summary.unreadableGames())).containsExactly(5L, 3L);
    }

    @Test
    void theArchiveDoesNotDependOnTheThreads() throws IOException {
        byte[] pgn = Archives.bulkyGames(1, 200).getBytes(UTF_8);
        Packer packer = new Packer().withLevel(Level.INDEXED);
        assertThat(Archives.pack(packer.withThreads(5), pgn)).isEqualTo(Archives.pack(packer.withThreads(1), pgn));
    }

    @Test
    void everySharedCaseSurvives() throws IOException {
        assumeTrue(Files.exists(SHARED), "the shared files are absent");
        for (String folder : List.of("pgn-public", "pgn-cases", "pgn-reports")) {
            try (Stream<Path> files = Files.walk(SHARED.resolve(folder))) {
                List<Path> all = files.filter(Files::isRegularFile).toList();
                assertThat(all).hasSizeGreaterThan(10);
                for (Path file : all) {
                    roundTrip(Files.readAllBytes(file));
                }
            }
        }
    }

    /** The limits are some 3% above what this level needs. zstd -19 needs more for each of these files. */
    @ParameterizedTest
    @CsvSource({
        "games/dev/online, 380000",
        "games/dev/online-clocks, 123000",
        "games/dev/otb, 359000",
        "games/dev/chesscom, 124000",
        "games/dev/engine, 452000",
        "games/dev/annotated, 316000",
        "games/dev/chess960, 169000",
        "pgn-reports/puzzles-with-move-number-zero, 1373"
    })
    void realCollectionsSurviveAndAreSmall(String name, long limit) throws IOException {
        Path file = SHARED.resolve(name + ".pgn");
        assumeTrue(Files.exists(file), "the shared files are absent");
        assertThat(roundTrip(Files.readAllBytes(file)).bytes()).isLessThan(limit);
    }
}
