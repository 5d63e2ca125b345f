package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.indexed.StoredFacts;
import io.plykit.chess.search.notes.Note;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Appends keep an index current, and whatever happens to it, no answer changes. */
class IndexUpkeepTest {
    private static final List<Query> QUERIES = Stream.of(
                    "--player Li --sort newest",
                    "--elo 1800.. --eco B --result 1-0",
                    "--pieces 'Pe4 Nf3' --limit 20",
                    "--material 'KR*B*N*P*vKQ*R*B*N*P*' --unique")
            .map(Queries::typed)
            .toList();

    @TempDir
    Path folder;

    /** The answers, and apart from them the notes on the index. */
    private record Answers(List<Object> answers, Set<String> faults) {
        static Answers of(Search search) throws IOException {
            var all = new Answers(new ArrayList<>(), new HashSet<>());
            Search noting = search.withNoteListener(
                    note -> (note.kind() == Note.Kind.INDEX ? all.faults : new HashSet<String>()).add(note.toString()));
            for (Query query : QUERIES) {
                all.answers.add(noting.list(query, match -> all.answers.add(Queries.describe(match))));
            }
            all.answers.add(noting.explore(Query.all().with("moves", "e4")).toJson());
            return all;
        }

        static Answers of(Path archive, boolean usesIndex) throws IOException {
            try (GameSource source = GameSource.open(archive)) {
                return of(usesIndex ? Search.in(source) : Search.in(source).withoutIndex());
            }
        }
    }

    /** Returns the notes on the index. */
    private static Set<String> assertRightAnswers(Path archive) throws IOException {
        Answers withIndex = Answers.of(archive, true);
        assertThat(withIndex.answers).isEqualTo(Answers.of(archive, false).answers);
        return withIndex.faults;
    }

    @Test
    void noFlippedBitChangesAnAnswer() throws IOException {
        var base = new IndexedGames(folder, 3, 60, 50, 40, 30);
        byte[] sound = Files.readAllBytes(base.index);
        List<Object> right = Answers.of(base.archive, false).answers;
        var random = new Random(1);
        int noticed = 0;
        for (int trial = 0; trial < 100; trial++) {
            byte[] flipped = sound.clone();
            int at = trial < 28
                    ? trial
                    : trial < 40 ? sound.length - 1 - random.nextInt(80) : random.nextInt(sound.length);
            flipped[at] ^= (byte) (1 << random.nextInt(8));
            Files.delete(base.index);
            Files.write(base.index, flipped);
            Answers answers = Answers.of(base.archive, true);
            assertThat(answers.answers).as("a bit of byte %d", at).isEqualTo(right);
            assertThat(answers.faults).hasSizeLessThan(2);
            noticed += answers.faults.size();
        }
        assertThat(noticed).isGreaterThan(60);
    }

    @Test
    void anIndexThatIsCutUnderAnOpenCollectionChangesNoAnswer() throws IOException {
        var base = new IndexedGames(folder, 3, 60, 50, 40, 30);
        List<Object> right = Answers.of(base.archive, false).answers;
        try (GameSource source = GameSource.open(base.archive)) {
            Search search = Search.in(source);
            assertThat(Answers.of(search).faults).isEmpty();
            for (long size : new long[] {Files.size(base.index) - 1, 5000, 27, 0}) {
                try (FileChannel file = FileChannel.open(base.index, StandardOpenOption.WRITE)) {
                    file.truncate(size);
                }
                Answers answers = Answers.of(search);
                assertThat(answers.answers).isEqualTo(right);
                assertThat(answers.faults).singleElement().asString().contains(".idx is damaged", "plykit index");
            }
        }
    }

    @Test
    void theIndexOfOtherGamesIsNotUsed() throws IOException {
        var base = new IndexedGames(folder, 3, 60);
        Files.copy(new IndexedGames(folder, 4, 60).index, base.index, StandardCopyOption.REPLACE_EXISTING);
        assertThat(assertRightAnswers(base.archive)).singleElement().asString().contains("is out of date");
        assertThat(new Indexer().update(base.archive)).isEqualTo(60);
        assertThat(assertRightAnswers(base.archive)).isEmpty();
    }

    @Test
    void theSoundPagesOfAnotherIndexAreNotUsed() throws IOException {
        Path[] archives = {folder.resolve("a.plyz"), folder.resolve("b.plyz")};
        byte[][] indexes = new byte[2][];
        for (int i = 0; i < 2; i++) {
            IndexedGames.append("[White \"%s, X\"]\n\n1. e4 *\n".formatted(i == 0 ? "Li" : "So"), archives[i]);
            new Indexer().update(archives[i]);
            indexes[i] = Files.readAllBytes(Indexer.indexOf(archives[i]));
        }
        assertThat(indexes[1]).hasSameSizeAs(indexes[0]);
        // All but the header and the directory.
        System.arraycopy(indexes[1], 28, indexes[0], 28, indexes[0].length - 28 - 32);
        Files.write(Indexer.indexOf(archives[0]), indexes[0]);
        assertThat(assertRightAnswers(archives[0])).singleElement().asString().contains("is damaged");
    }

    /** That is what a kill leaves at any moment of an append's update, up to its last small write. */
    @Test
    void anIndexWithItsOldHeaderServesTheOldGames() throws IOException {
        var base = new IndexedGames(folder, 3, 200);
        byte[] old = Files.readAllBytes(base.index);
        IndexedGames.append(new RandomGames(5).next(30), base.archive);
        byte[] grown = Files.readAllBytes(base.index);
        System.arraycopy(old, 0, grown, 0, 28);
        for (int length : new int[] {old.length, old.length + 100, grown.length}) {
            Files.delete(base.index);
            Files.write(base.index, Arrays.copyOf(grown, length));
            assertThat(assertRightAnswers(base.archive))
                    .singleElement()
                    .asString()
                    .contains("lacks 30 games");
        }
        IndexedGames.append("1. e4 *\n", base.archive);
        assertThat(assertRightAnswers(base.archive)).isEmpty();
    }

    @Test
    void updatingMendsOnlyTheDamagedSegment() throws IOException {
        var base = new IndexedGames(folder, 3, 60, 50, 40, 30);
        assertThat(new Indexer().update(base.archive)).isZero();
        byte[] bytes = Files.readAllBytes(base.index);
        bytes[bytes.length - 500] ^= 1;
        Files.write(base.index, bytes);
        assertThat(new Indexer().update(base.archive)).isEqualTo(30);
        assertThat(assertRightAnswers(base.archive)).isEmpty();
    }

    @Test
    void manyAppendsLeaveFewSegmentsAndLittleWaste() throws IOException {
        Path archive = folder.resolve("weekly.plyz");
        var random = new RandomGames(6);
        try (GameCollection games = GameCollection.openOrCreate(archive)) {
            new Indexer().update(archive);
            for (int week = 1; week <= 21; week++) {
                IndexedGames.append(random.next(5), archive);
                assertThat(games.withNotes(Assertions::fail).count(Query.all())).isEqualTo(5L * week);
            }
        }
        assertThat(assertRightAnswers(archive)).isEmpty();
        try (GameSource source = GameSource.open(archive)) {
            ArchiveIndex index = ArchiveIndex.open(
                    Indexer.indexOf(archive), OpenedSource.of(source).blocks(), StoredFacts.RULES);
            assertThat(index.runs()).extracting(run -> run.segment().games()).containsExactly(80, 20, 5);
            long used = index.runs().stream()
                    .mapToLong(run -> run.segment().stored().remaining())
                    .sum();
            assertThat(Files.size(Indexer.indexOf(archive))).isLessThan(used + used / 10);
        }
    }

    @Test
    void aUniqueAppendDropsTheSameGamesWithAnIndexAsWithout() throws IOException {
        var random = new RandomGames(7);
        String first = random.next(150);
        String unindexed = random.next(40);
        byte[] week = (random.next(120) + unindexed + first).getBytes(UTF_8);
        var results = new ArrayList<List<Object>>();
        for (boolean hasIndex : new boolean[] {false, true}) {
            Path archive = folder.resolve(hasIndex + ".plyz");
            IndexedGames.append(first, archive);
            new Indexer().update(archive);
            Path aside = Files.move(Indexer.indexOf(archive), folder.resolve(hasIndex + ".aside"));
            IndexedGames.append(unindexed, archive);
            if (hasIndex) {
                Files.move(aside, Indexer.indexOf(archive));
            }
            var duplicates = new Duplicates();
            new Packer().withSieve(duplicates.sieve()).append(new ByteArrayInputStream(week), archive);
            assertThat(duplicates.dropped()).isGreaterThan(190);
            results.add(List.of(duplicates.dropped(), ByteBuffer.wrap(Files.readAllBytes(archive))));
        }
        assertThat(results.get(1)).isEqualTo(results.get(0));
    }

    @Test
    void anIndexHasItsArchivesMode() throws IOException {
        var base = new IndexedGames(folder, 3, 20);
        for (String mode : List.of("rw-------", "rw-rw-r--")) {
            Files.setPosixFilePermissions(base.archive, PosixFilePermissions.fromString(mode));
            IndexedGames.append("1. e4 *\n", base.archive);
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(base.index)))
                    .isEqualTo(mode);
        }
    }

    @Test
    void anIndexIsTheSameOnAnyNumberOfThreads() throws IOException {
        Path archive = folder.resolve("short.plyz");
        IndexedGames.append("1. e4 *\n\n1. d4 d5 *\n\n".repeat(33_000), archive);
        new Indexer().withThreads(1).update(archive);
        byte[] first = Files.readAllBytes(Indexer.indexOf(archive));
        Files.delete(Indexer.indexOf(archive));
        assertThat(new Indexer().withThreads(3).update(archive)).isEqualTo(66_000);
        assertThat(Indexer.indexOf(archive)).hasBinaryContent(first);
        try (GameCollection games = GameCollection.open(archive)) {
            assertThat(games.withNotes(Assertions::fail).count(Query.all().with("moves", "d4 d5")))
                    .isEqualTo(33_000);
        }
    }

    @Test
    void onlyTheIndexedLevelCanHaveAnIndex() throws IOException {
        Path pgn = Files.writeString(folder.resolve("games.pgn"), "1. e4 *\n");
        assertThatThrownBy(() -> new Indexer().update(pgn)).hasMessageContaining("plykit pack " + pgn + " -o ");
        assertThat(folder.toFile().list()).containsExactly("games.pgn");
    }
}
