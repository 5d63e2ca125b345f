package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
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
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final Path SHARED = Path.of(System.getProperty("plykit.shared"), "data");

    /** The bytes come back, and the archive counts as the reader does. */
    static Summary roundTrip(Level level, byte[] pgn) throws IOException {
        var archive = new ByteArrayOutputStream();
        Summary summary = new Packer().withLevel(level).pack(new ByteArrayInputStream(pgn), archive);
        assertThat(Arrays.mismatch(Archives.unpack(archive.toByteArray()), pgn)).isEqualTo(-1);
        assertThat(Stream.of(Part.values()).mapToLong(summary::bytes).sum()).isEqualTo(archive.size());
        long plies = 0;
        long unreadable = 0;
        var reader = new PgnReader(new ByteArrayInputStream(pgn));
        while (reader.next()) {
            try {
                plies += reader.game().game().plies();
            } catch (PgnException e) {
                unreadable++;
            }
        }
        assertThat(List.of(summary.games(), summary.plies(), summary.unreadableGames()))
                .containsExactly(reader.number(), plies, unreadable);
        return summary;
    }

    @ParameterizedTest
    @EnumSource
    void randomGamesInRandomLayoutsAreModelled(Level level) throws IOException {
        Summary summary = roundTrip(level, new RandomPgn(1).games(level == Level.FAST ? 600 : 100));
        assertThat(summary.bytes(Part.TEXT)).isZero();
        assertThat(summary.unreadableGames()).isLessThan(summary.games() / 2);
    }

    @Test
    void mutatedBytesSurvive() throws IOException {
        for (int seed = 0; seed < Integer.getInteger("mutations", 60); seed++) {
            var random = new RandomPgn(seed);
            roundTrip(Level.FAST, random.mutate(random.games(20)));
        }
    }

    @Test
    void aFileCutAnywhereSurvives() throws IOException {
        byte[] game =
                "\uFEFF[White \"é\"]\r\n\r\n1. e4! {[%clk 0:01:00]} (1. d4 $1) e5 ;c\r\n1/2-1/2\r\n".getBytes(UTF_8);
        for (int length = 0; length <= game.length; length++) {
            roundTrip(Level.FAST, Arrays.copyOf(game, length));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[A \"a\"]\n[B \"b\"\n1. e4 *\n", "{\n1. e4 *\n", "1. e4 * ", "*\n", "[a \"", "{{}", "(", " "})
    void oneOddityManyTimesOverSurvives(String oddity) throws IOException {
        roundTrip(Level.FAST, ("1. d4 *\n" + oddity.repeat(20_000)).getBytes(UTF_8));
    }

    @Test
    void randomBytesHoldNoGamesAndHardlyGrow() throws IOException {
        byte[] noise = new byte[5 << 20];
        new Random(5).nextBytes(noise);
        Summary summary = roundTrip(Level.FAST, noise);
        assertThat(summary.games()).isZero();
        assertThat(summary.bytes()).isLessThan(noise.length + 1000);
    }

    @Test
    void gamesPastALimitAreKeptAsText() throws IOException {
        String tags = "\n\n[Event \"e\"]\n[Site \"s\"]\n\n";
        String pgn = tags + "Nf3 Nf6 Ng1 Ng8 ".repeat(25_001)
                + tags + "e4 " + "(d4 ".repeat(257)
                + tags + "e4 {" + "word ".repeat(4 << 20) + "}"
                + tags + "e4 " + "! ".repeat(1 << 20)
                + tags + "1. d4 *";
        Summary summary = roundTrip(Level.FAST, pgn.getBytes(UTF_8));
        assertThat(summary.games()).isEqualTo(5);
        assertThat(summary.unreadableGames()).isEqualTo(3);
    }

    @Test
    void theArchiveDoesNotDependOnTheThreads() throws IOException {
        byte[] pgn = Archives.bulkyGames(1, 130).getBytes(UTF_8);
        assertThat(Archives.pack(new Packer().withThreads(5), pgn))
                .isEqualTo(Archives.pack(new Packer().withThreads(1), pgn));
    }

    @Test
    void oneOddTokenCostsAFewBytes() throws IOException {
        String pgn = Files.readString(Path.of(System.getProperty("plykit.root"), "examples/classics.pgn"));
        assertThat(Archives.pack(pgn.replace("6. Bc4 Nf6", "6.  Bf1-c4 Nf6")).length - Archives.pack(pgn).length)
                .isBetween(1, 12);
    }

    @Test
    void otherLibrariesTestFilesSurvive() throws IOException {
        assumeTrue(Files.exists(SHARED), "the shared files are absent");
        try (Stream<Path> files =
                Stream.concat(Files.walk(SHARED.resolve("pgn-public")), Files.walk(SHARED.resolve("pgn-cases")))) {
            List<Path> all = files.filter(Files::isRegularFile).toList();
            assertThat(all).hasSizeGreaterThan(100);
            for (Path file : all) {
                roundTrip(Level.FAST, Files.readAllBytes(file));
            }
        }
    }

    /** The sizes are those that the release of commit c574373 gives the first 300,000 bytes. */
    @ParameterizedTest
    @CsvSource({
        "online, 15892",
        "online-clocks, 11511",
        "otb, 13929",
        "chesscom, 12520",
        "engine, 27544",
        "annotated, 68286",
        "chess960, 15160"
    })
    void realCollectionsSurviveAndDoNotGrow(String name, long releasedSize) throws IOException {
        Path file = SHARED.resolve("games/dev/" + name + ".pgn");
        assumeTrue(Files.exists(file), "the dev games are absent");
        byte[] start = Arrays.copyOf(Files.readAllBytes(file), 300_000);
        assertThat(roundTrip(Level.FAST, start).bytes()).isLessThan(releasedSize * 101 / 100);
    }
}
