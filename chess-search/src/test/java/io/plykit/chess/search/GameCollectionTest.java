package io.plykit.chess.search;

import static io.plykit.chess.search.Condition.not;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.search.filter.Order;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCollectionTest {
    private static final String CLUB = """
            [White "Ash, Ann"] [Black "Elm, Eva"] [WhiteElo "2100"] [Date "2020.01.05"] [Round "1"] 1. e4 e5 1-0
            [White "Elm, Eva"] [Black "Oak, Ola"] [Date "2021.03.01"] 1. d4 d5 2. c4 0-1
            [White "Oak, Ola"] [Black "Ash, Ann"] [Date "2019.07.??"] 1. e4 c5 2. Ke3 1/2-1/2
            """;

    @TempDir
    Path folder;

    private GameCollection open(String pgn) throws IOException {
        return GameCollection.open(Files.writeString(folder.resolve("games.pgn"), pgn));
    }

    private static List<Long> numbers(Search games, Condition condition) throws IOException {
        return games.page(Query.where(condition), 0, 10).games().stream()
                .map(GameSummary::number)
                .toList();
    }

    @Test
    void conditionsCombineByAndOrAndNot() throws IOException {
        try (GameCollection games = open(CLUB)) {
            Condition afterE4 =
                    Condition.reaches(PositionCondition.of(Position.start().play("e4")));
            assertThat(numbers(games, Condition.white("Oak").or(Condition.whiteElo(2000, 2200))))
                    .containsExactly(1L, 3L);
            assertThat(numbers(games, not(Condition.player("Ash").and(Condition.result(Result.DRAW)))))
                    .containsExactly(1L, 2L);
            assertThat(numbers(games, Condition.date(LocalDate.of(2019, 7, 1), LocalDate.of(2020, 1, 4))))
                    .containsExactly(3L);
            assertThat(numbers(
                            games,
                            Condition.tag("round", round -> round.length() == 1).or(Condition.number(3, 9))))
                    .containsExactly(1L, 3L);
            // The third game cannot be read, so a test of moves leaves it out.
            assertThat(numbers(games, afterE4.or(Condition.player("Oak")))).containsExactly(1L, 2L);
            assertThat(numbers(games, not(afterE4))).containsExactly(2L);
        }
    }

    @Test
    void aPageHasItsTotalAndTheTagsThatWereAskedFor() throws IOException {
        try (GameCollection games = open(CLUB)) {
            Page page = games.page(Query.all().sortedBy(Order.NEWEST), 1, 1, "Round", "Site");
            assertThat(page.total()).isEqualTo(3);
            GameSummary second = page.games().get(0);
            assertThat(second.tag("round")).hasValue("1");
            assertThat(second.tag("Site")).isEmpty();
            assertThatThrownBy(() -> second.tag("White")).hasMessageContaining("White");
            assertThat(games.game(3).orElseThrow().tag("black")).hasValue("Ash, Ann");
            assertThat(games.game(4)).isEmpty();
        }
    }

    @Test
    void aPageCutsHugeNames() throws IOException {
        try (GameCollection games = open("[White \"" + "x".repeat(100_000) + "\"]\n\n1. e4 *\n")) {
            assertThat(games.page(Query.all(), 0, 1).games().get(0).tag("White").orElseThrow())
                    .hasSize(501);
        }
    }

    @Test
    void aDeepSortedPageIsThatOfTheWholeSort() throws IOException {
        int size = 30_000;
        Comparator<Long> byYear = Comparator.comparingLong(number -> number * 7 % 11);
        List<Long> sorted =
                LongStream.rangeClosed(1, size).boxed().sorted(byYear).toList();
        String pgn = LongStream.rangeClosed(1, size)
                .mapToObj(number -> "[Date \"" + (2000 + number * 7 % 11) + "\"]\n\n1. e4 *\n\n")
                .collect(Collectors.joining());
        try (GameCollection games = open(pgn)) {
            Query oldest = Query.all().sortedBy(Order.OLDEST);
            for (int offset : new int[] {21_800, size - 10, size + 10}) {
                Page page = games.page(oldest, offset, 50);
                assertThat(page.total()).isEqualTo(size);
                assertThat(page.games())
                        .map(GameSummary::number)
                        .isEqualTo(sorted.stream().skip(offset).limit(50).toList());
            }
            assertThat(games.page(oldest.limit(25_003), 25_000, 50).games())
                    .map(GameSummary::number)
                    .isEqualTo(sorted.subList(25_000, 25_003));
        }
    }

    @Test
    void anAddedGameGetsItsNumberAndTheNextSearchSeesIt() throws IOException {
        Path archive = folder.resolve("site.plyz");
        try (GameCollection games = GameCollection.openOrCreate(archive);
                GameCollection other = GameCollection.open(archive)) {
            for (long number = 1; number <= 3; number++) {
                String before = other.version();
                assertThat(games.add("[Round \"" + number + "\"]\n\n1. e4 *")).isEqualTo(number);
                assertThat(List.of(games.count(Query.all()), other.count(Query.all())))
                        .containsOnly(number);
                assertThat(other.game(number).orElseThrow().tag("Round")).hasValue("" + number);
                assertThat(other.version()).isNotEqualTo(before);
            }
            assertThatThrownBy(() -> games.add("1. e4 e4 *")).isInstanceOf(PgnException.class);
            assertThatThrownBy(() -> games.add("1. e4 *\n\n1. d4 *")).hasMessageContaining("one game");
            assertThat(games.count(Query.all())).isEqualTo(3);
        }
    }

    @Test
    void threadsThatAddAtOnceGetDifferentNumbers() throws IOException {
        try (GameCollection games = GameCollection.openOrCreate(folder.resolve("site.plyz"))) {
            IntStream.range(0, 12).parallel().forEach(round -> {
                try {
                    long number = games.add("[Round \"" + round + "\"]\n\n1. e4 *");
                    assertThat(games.game(number).orElseThrow().tag("Round")).hasValue("" + round);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            assertThat(games.count(Query.all())).isEqualTo(12);
        }
    }

    @Test
    void aCachedAnswerNeedsNoReadingAndTellsItsNotesAgain() throws IOException {
        try (GameCollection games = open(CLUB)) {
            var notes = new ArrayList<String>();
            Search cancelled = games.withNotes(notes::add).cancelWhen(() -> true);
            Query rated = Query.where(Condition.whiteElo(1, 3000));
            assertThatThrownBy(() -> cancelled.count(rated)).isInstanceOf(CancellationException.class);
            assertThat(games.count(rated)).isEqualTo(1);
            assertThat(cancelled.count(Query.where(Condition.whiteElo(1, 3000))))
                    .isEqualTo(1);
            assertThat(notes).containsExactly("2 games have no known WhiteElo");
        }
    }

    @Test
    void aSearchOfAFileThatIsWrittenOverIsDoneAgainOrFails() throws IOException {
        Path file = folder.resolve("games.pgn");
        var writes = new AtomicInteger();
        Condition writesOver = Condition.tag("Round", round -> {
            try {
                if (writes.getAndIncrement() == 0) {
                    Files.setLastModifiedTime(
                            Files.writeString(file, "[Round \"2\"] *\n".repeat(5)), FileTime.fromMillis(0));
                }
                return true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        try (GameCollection games = open(CLUB)) {
            assertThat(games.count(Query.where(writesOver))).isEqualTo(5);
        }
        writes.set(0);
        try (GameCollection games = open(CLUB)) {
            var given = new ArrayList<Match>();
            assertThatThrownBy(() -> games.forEach(Query.where(writesOver), given::add))
                    .isInstanceOf(FileChangedException.class);
            assertThat(given).isEmpty();
        }
    }

    @Test
    void anArchiveThatTakesAnothersNameIsNotAnsweredFromTheCache() throws IOException {
        Path archive = folder.resolve("a.plyz");
        Packer packer = new Packer().withLevel(Level.INDEXED);
        packer.append(new ByteArrayInputStream("1. e4 *".getBytes(UTF_8)), archive);
        packer.append(new ByteArrayInputStream("1. d4 *".getBytes(UTF_8)), folder.resolve("b.plyz"));
        try (GameCollection games = GameCollection.open(archive)) {
            assertThat(games.explore(Query.all()).moves().get(0).san()).isEqualTo("e4");
            Files.move(folder.resolve("b.plyz"), archive, StandardCopyOption.REPLACE_EXISTING);
            assertThat(games.explore(Query.all()).moves().get(0).san()).isEqualTo("d4");
        }
    }

    @Test
    void namesAreSuggestedWithTheirGames() throws IOException {
        try (GameCollection games = open(CLUB)) {
            assertThat(games.names().players("an", 5))
                    .map(name -> name.name() + " " + name.games())
                    .containsExactly("Ash, Ann 2");
            assertThat(games.names().spellingsOf("E Elm", 5))
                    .map(Names.Spelling::name)
                    .containsExactly("Elm, Eva");
        }
    }
}
