package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.Unpacker;
import io.plykit.chess.archive.reading.GameReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Edits of archives with several blocks, compared with packing the edited text. */
class EditTest {
    private static final int GAMES = 200;

    @TempDir
    Path folder;

    private Path archive;

    /** Blank lines make it so long that 64 fill a block of the indexed level, and 32 one of the others. */
    private static String game(int round, String white) {
        String moves =
                round % 50 == 0 ? "1. e4 Ke3 *" : "1. e4 {[%clk 0:01:00]} e5" + " 2. Nf3".repeat(round % 2) + " *";
        return "[Round \"" + round + "\"]\n[White \"" + white + "\"]\n\n" + moves + "\n".repeat(1 << 16);
    }

    private static String games(IntFunction<String> game) {
        return IntStream.rangeClosed(1, GAMES).mapToObj(game).collect(Collectors.joining("", "Before all.\n\n", ""));
    }

    private static String original(int round) {
        return game(round, round % 10 == 0 ? "Ann" : "Bob");
    }

    private Path pack(String name, Level level, String pgn) throws IOException {
        Path path = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(path)) {
            new Packer().withLevel(level).pack(new ByteArrayInputStream(pgn.getBytes(UTF_8)), out);
        }
        return path;
    }

    /** The text and the counts are those of packing the expected text, and so is the line of an unreadable game. */
    private void assertIs(Path edited, Level level, String expected) throws IOException {
        try (GameSource source = GameSource.open(edited);
                GameSource packed = GameSource.open(pack("expected.plyz", level, expected))) {
            assertThat(facts(new Unpacker().verify(source, packed)))
                    .isEqualTo(facts(packed.summary().orElseThrow()));
            assertThat(faults(source)).isEqualTo(faults(packed));
        }
    }

    private static List<Object> facts(Summary summary) {
        return List.of(
                summary.level(), summary.games(), summary.plies(), summary.unreadableGames(), summary.originalBytes());
    }

    private static List<String> faults(GameSource source) throws IOException {
        var faults = new ArrayList<String>();
        new GameReader()
                .forEach(
                        source,
                        game -> Optional.ofNullable(catchThrowable(game::read)),
                        fault -> fault.ifPresent(e -> faults.add(e.getMessage())));
        return faults;
    }

    @ParameterizedTest
    @EnumSource
    void deletingKeepsAllOtherTextTheLevelAndThePermissions(Level level) throws IOException {
        archive = pack("a.plyz", level, games(EditTest::original));
        Files.setPosixFilePermissions(archive, PosixFilePermissions.fromString("rw-r-----"));
        Query doomed = Query.where(Condition.number(1, 1).or(Condition.number(60, 130)));

        EditReport report = Edit.of(doomed).delete().applyInPlace(archive);

        assertThat(report.changedGames()).isEqualTo(72);
        assertThat(report.numbersMovedFrom()).hasValue(1);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(archive)))
                .isEqualTo("rw-r-----");
        assertIs(archive, level, games(round -> round == 1 || (round >= 60 && round <= 130) ? "" : original(round)));
    }

    @ParameterizedTest
    @EnumSource(names = {"FAST", "INDEXED"})
    void renamingGivesTheVeryArchiveThatPackingWould(Level level) throws IOException {
        archive = pack("a.plyz", level, games(EditTest::original));
        Path expected = pack("expected.plyz", level, games(round -> game(round, round % 10 == 0 ? "Eve" : "Bob")));
        for (int threads : List.of(1, 3)) {
            Path output = folder.resolve(threads + ".plyz");
            Edit edit = Edit.of(Query.all()).renamePlayer("Ann", "Eve").withThreads(threads);
            assertThat(edit.writeTo(archive, output, false).changedGames()).isEqualTo(20);
            assertThat(Files.mismatch(output, expected)).isEqualTo(-1);
        }
    }

    @Test
    void tagsThatTheMovesDependOnAreSeenBySearches() throws IOException {
        String noResult = "[Result \"*\"]\n[Variant \"Standard\"]\n\n1. e4 {" + "\n".repeat(3 << 20) + "} Ke3\n\n";
        archive = pack("a.plyz", Level.INDEXED, noResult);
        Edit.of(Query.all()).set("Result", "1-0").applyInPlace(archive);
        try (GameCollection games = GameCollection.open(archive)) {
            assertThat(games.count(Query.all().with("result", "1-0"))).isEqualTo(1);
        }
    }

    @Test
    void anEditThatChangesNothingLeavesTheFileAndAPreviewWritesNone() throws IOException {
        archive = pack("a.plyz", Level.INDEXED, games(EditTest::original));
        Object file = Files.getAttribute(archive, "fileKey");
        Edit last = Edit.of(Query.all().with("games", "199.."));

        assertThat(last.unset("Site").applyInPlace(archive).bytesAfter()).isEmpty();
        EditReport preview = last.delete().preview(archive);

        assertThat(preview.firstChanges()).extracting(EditReport.Change::game).containsExactly(199L, 200L);
        assertThat(preview.numbersMovedFrom()).isEmpty();
        assertThat(Files.getAttribute(archive, "fileKey")).isEqualTo(file);
    }

    @Test
    void damageInABlockThatIsOnlyCopiedStopsTheEdit() throws IOException {
        archive = pack("a.plyz", Level.INDEXED, games(EditTest::original));
        byte[] bytes = Files.readAllBytes(archive);
        bytes[100] ^= 1;
        Files.write(archive, bytes);
        assertThatThrownBy(
                        () -> Edit.of(Query.all().with("games", "200")).delete().applyInPlace(archive))
                .hasMessageContaining("block 1 (games 1 to 64) is damaged");
        assertThat(archive).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @EnumSource(names = {"FAST", "INDEXED"})
    void compactingManyAppendsGivesTheArchiveOfOnePack(Level level) throws IOException {
        archive = folder.resolve("a.plyz");
        var all = new StringBuilder();
        for (int round = 45; round < 55; round++) {
            String game = original(round).strip() + "\n\n";
            new Packer().withLevel(level).append(new ByteArrayInputStream(game.getBytes(UTF_8)), archive);
            all.append(game);
        }
        Edit.of(Query.all()).compact().applyInPlace(archive);
        assertThat(Files.mismatch(archive, pack("expected.plyz", level, all.toString())))
                .isEqualTo(-1);
    }

    @Test
    void aCollectionCompactsItselfAndKeepsEveryNumber() throws IOException {
        archive = folder.resolve("a.plyz");
        var all = new StringBuilder();
        try (GameCollection games = GameCollection.openOrCreate(archive)) {
            for (int round = 1; round <= 70; round++) {
                String game = "[Round \"" + round + "\"]\n\n1. e4 e5 *\n";
                assertThat(games.add(game)).isEqualTo(round);
                assertThat(games.count(Query.all())).isEqualTo(round);
                all.append(game);
            }
        }
        assertIs(archive, Level.INDEXED, all.toString());
        // An append takes over 200 bytes, and six are left since the last compaction.
        assertThat(Files.size(archive)).isLessThan(2500);
    }

    @Test
    void anAppendWaitsForAnEditAndAReaderKeepsTheOldArchive() throws Exception {
        archive = pack("a.plyz", Level.INDEXED, "1. e4 *\n\n1. d4 *\n\n");
        var append = new FutureTask<>(
                () -> new Packer().append(new ByteArrayInputStream("1. c4 *".getBytes(UTF_8)), archive));
        var appender = new Thread(append);
        try (Archive before = Archive.open(archive)) {
            Edit.of(Query.all().with("games", "1"))
                    .delete()
                    .withProgress((bytes, all) -> {
                        appender.start();
                        while (appender.isAlive() && appender.getState() != Thread.State.WAITING) {
                            Thread.yield();
                        }
                    })
                    .applyInPlace(archive);
            assertThat(append.get().firstGame()).isEqualTo(2);
            assertThat(before.game(1).toString()).contains("e4");
        }
        assertIs(archive, Level.INDEXED, "1. d4 *\n\n1. c4 *");
    }
}
