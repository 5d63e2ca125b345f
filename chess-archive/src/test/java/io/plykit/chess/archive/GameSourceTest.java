package io.plykit.chess.archive;

import static io.plykit.chess.archive.Archives.encode;
import static io.plykit.chess.archive.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.archive.reading.NumberedGame;
import io.plykit.chess.archive.source.OpenedSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameSourceTest {
    private static final String TWO = game(1) + game(2);

    @TempDir
    Path folder;

    private static String game(int number) {
        return "[Round \"" + number + "\"]\n\n1. e4 *\n\n";
    }

    private static List<String> numbers(int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList();
    }

    private static String round(NumberedGame game) throws IOException {
        String round = game.read().tag("Round").orElseThrow();
        assertThat(String.valueOf(game.number())).isEqualTo(round);
        return round;
    }

    private static List<String> rounds(GameSource source, int threads) throws IOException {
        var rounds = new ArrayList<String>();
        new GameReader().withThreads(threads).forEach(source, GameSourceTest::round, rounds::add);
        return rounds;
    }

    /** The same from a file and from a pipe. */
    private List<String> rounds(String name, byte[] bytes) throws IOException {
        try (GameSource file = GameSource.open(Files.write(folder.resolve(name), bytes));
                GameSource pipe = GameSource.of(name, new ByteArrayInputStream(bytes))) {
            List<String> rounds = rounds(file, 1);
            assertThat(rounds(pipe, 2)).isEqualTo(rounds);
            return rounds;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".pgn", ".zst", ".gz", ".xz", ".bz2", ".zip"})
    void aFileIsKnownByItsFirstBytesUnderAnyName(String kind) throws IOException {
        byte[] file = encode("x" + kind, TWO.getBytes(UTF_8));
        for (String name : List.of("x.pgn", "x.gz", "x.plyz")) {
            assertThat(rounds(name, file)).isEqualTo(numbers(1, 2));
        }
        assertThat(rounds("twice", encode("x.zst", file))).isEqualTo(numbers(1, 2));
    }

    @ParameterizedTest
    @EnumSource
    void anArchiveIsKnownWhenItIsRenamedOrCompressed(Level level) throws IOException {
        byte[] archive = Archives.pack(level, TWO);
        assertThat(rounds("x.pgn", archive)).isEqualTo(numbers(1, 2));
        assertThat(rounds("x", encode("x.gz", archive))).isEqualTo(numbers(1, 2));
        archive[1] ^= 1;
        assertThatThrownBy(() -> rounds("x.plyz", archive)).hasMessageContaining("not what its name says");
    }

    @Test
    void aZipGivesItsPgnEntriesInOrderAndNoneRunsIntoTheNext() throws IOException {
        byte[] zip = zip(
                "z/Week.PGN",
                "[Round \"1\"]",
                "readme.txt",
                game(7),
                "__MACOSX/z/._Week.PGN",
                game(8),
                "empty.pgn",
                "",
                "a.pgn",
                "[Site \"s\"]\n" + game(2));
        assertThat(rounds("x.zip", zip)).isEqualTo(numbers(1, 2));
    }

    @Test
    void aZipThatIsCutCorruptJoinedOrWithoutPgnIsAnError() throws IOException {
        byte[] zip = zip("a.pgn", game(1), "b.pgn", game(2));
        for (int length = 4; length < zip.length; length += 3) {
            byte[] cut = Arrays.copyOf(zip, length);
            assertThatThrownBy(() -> rounds("x.zip", cut)).hasMessageContaining("x.zip is cut short");
        }
        byte[] changed = new String(zip, ISO_8859_1).replace("1. e4", "1. d4").getBytes(ISO_8859_1);
        assertThatThrownBy(() -> rounds("x.zip", changed)).hasMessageContainingAll("x.zip (a.pgn)", "checksum");
        assertThatThrownBy(() -> rounds("x.zip", Archives.joined(zip, zip))).hasMessageContaining("joined");
        assertThatThrownBy(() -> rounds("x.zip", zip("a.cbh", game(1)))).hasMessageContaining("no .pgn file");
        assertThatThrownBy(() -> rounds("x.zip", zip("a.pgn", game(1), "b.pgn", "1\0.\0e\0")))
                .hasMessageContainingAll("x.zip (b.pgn)", "--from-encoding");
    }

    @Test
    void aFileStaysAsItWasOpenedAndAStreamIsReadOnce() throws IOException {
        Path path = Files.writeString(folder.resolve("x.pgn"), TWO);
        try (GameSource file = GameSource.open(path)) {
            Files.writeString(path, game(3), APPEND);
            assertThat(rounds(file, 2)).isEqualTo(numbers(1, 2));
            Files.delete(path);
            assertThat(rounds(file, 2)).isEqualTo(numbers(1, 2));
        }
        GameSource pipe = GameSource.of("a pipe", new ByteArrayInputStream(TWO.getBytes(UTF_8)));
        rounds(pipe, 1);
        assertThatThrownBy(() -> rounds(pipe, 1)).hasMessage("a pipe can be read only once");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pgn", "FAST", "INDEXED"})
    void gamesOfManySplitsComeInOrderAndAreFoundFromEitherEnd(String kind) throws IOException {
        String pgn = Archives.bulkyGames(1, 150);
        byte[] bytes = kind.equals("pgn") ? pgn.getBytes(UTF_8) : Archives.pack(Level.valueOf(kind), pgn);
        var reader = new GameReader();
        try (GameSource file = GameSource.open(Files.write(folder.resolve("x"), bytes))) {
            var progress = new AtomicLong();
            file.reportProgressTo(progress::addAndGet);
            assertThat(rounds(file, 4)).isEqualTo(numbers(1, 150));
            assertThat(progress).hasValue(bytes.length);
            for (int number : List.of(1, 65, 150, -1, -86, -150)) {
                GameSource pipe = GameSource.of("pipe", new ByteArrayInputStream(bytes));
                assertThat(List.of(round(reader.find(file, number)), round(reader.find(pipe, number))))
                        .containsOnly(String.valueOf(number < 0 ? 151 + number : number));
            }
            for (int number : List.of(0, 151, -151)) {
                assertThatThrownBy(() -> reader.find(file, number)).hasMessageEndingWith("has 150 games");
            }
        }
    }

    @Test
    void aFileOpenedOnDemandIsReadAgainUntilItChanges() throws IOException {
        Path path = Files.writeString(folder.resolve("x.pgn"), TWO);
        try (GameSource file = GameSource.openOnDemand(path)) {
            assertThat(rounds(file, 2)).isEqualTo(rounds(file, 1)).isEqualTo(numbers(1, 2));
            Files.writeString(path, game(3), APPEND);
            assertThatThrownBy(() -> rounds(file, 1)).hasMessageContaining("changed while it was being read");
        }
    }

    @Test
    void theLevelOfACompressedArchiveIsReadWithoutUsingUpAPipe() throws IOException {
        byte[] file = encode("x.gz", Archives.pack(Level.INDEXED, TWO));
        try (GameSource pipe = GameSource.of("pipe", new ByteArrayInputStream(file))) {
            assertThat(pipe.readLevel()).contains(Level.INDEXED);
            assertThat(rounds(pipe, 1)).isEqualTo(numbers(1, 2));
        }
    }

    @Test
    void aScanThatIsStoppedReadsNoFurther() throws IOException {
        var in = new ByteArrayInputStream(Archives.bulkyGames(1, 300).getBytes(UTF_8));
        int size = in.available();
        try (var batches = OpenedSource.of(GameSource.of("pipe", in)).splits().map(2, split -> split.read())) {
            assertThat(batches.next().gamesBefore()).isZero();
        }
        assertThat(in.available()).isGreaterThan(size / 2);
    }

    @Test
    void eachBlockOfAnAppendedArchiveIsReadAloneFromItsPlace() throws IOException {
        Path path = Files.write(folder.resolve("x.plyz"), Archives.pack(Archives.bulkyGames(1, 40)));
        new Packer().append(new ByteArrayInputStream(Archives.bulkyGames(41, 75).getBytes(UTF_8)), path);
        try (OpenedSource source = OpenedSource.of(GameSource.open(path))) {
            assertThat(source.ranges(1)).extracting(GameRange::first).containsExactly(1L, 33L, 41L, 73L);
            assertThat(source.ranges(Files.size(path))).containsExactly(new GameRange(1, Long.MAX_VALUE));
            var sizes = new ArrayList<Integer>();
            source.splitsFrom(41).map(1, split -> split.read().size()).forEach(sizes::add);
            assertThat(sizes).containsExactly(32, 3);
        }
    }
}
