package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.GameSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final List<String> notes = new ArrayList<>();

    private Search in(byte[] pgn) throws IOException {
        return Search.in(GameSource.of("a.pgn", new ByteArrayInputStream(pgn))).withNotes(notes::add);
    }

    private Search in(String pgn) throws IOException {
        return in(pgn.getBytes(UTF_8));
    }

    private List<Long> numbers(String pgn, Query query) throws IOException {
        var numbers = new ArrayList<Long>();
        in(pgn).forEach(query, match -> numbers.add(match.number()));
        return numbers;
    }

    private static String withWhite(String... names) {
        return Stream.of(names)
                .map(name -> "[White \"" + name + "\"]\n[Black \"Other\"]\n\n1. e4 *\n\n")
                .collect(Collectors.joining());
    }

    @Test
    void listsTheSpellingsThatMatched() throws IOException {
        String pgn = withWhite("Carlsen,M", "Carlsen, Magnus", "Carlsen,H", "Carlsen,M", "?");
        assertThat(numbers(pgn, Query.all().with("white", "Magnus Carlsen"))).containsExactly(1L, 2L, 4L);
        assertThat(notes)
                .containsExactly(
                        "--white 'Magnus Carlsen' matched 2 spellings: Carlsen,M (2); Carlsen, Magnus (1)",
                        "1 game has no known White");
    }

    @Test
    void offersTheNearestNamesWhenNoneMatched() throws IOException {
        assertThat(in(withWhite("Carlsen,M", "Nakamura,Hi")).count(Query.all().with("player", "Karlsen")))
                .isZero();
        assertThat(notes).containsExactly("--player Karlsen matched no name; the nearest: Carlsen,M (1)");
    }

    @Test
    void namesTheFirstGameWhoseTagIsInAnotherEncoding() throws IOException {
        byte[] pgn = withWhite("Muller", "Müller", "Hübner").getBytes(ISO_8859_1);
        Query query = Query.all().with("white", "Muller");
        assertThat(in(pgn).count(query)).isEqualTo(1);
        assertThat(notes).singleElement().asString().contains("a.pgn, game 2", "--encoding");
        assertThat(in(pgn).withEncoding(ISO_8859_1).count(query)).isEqualTo(2);
    }

    @Test
    void anUnreadableGameMatchesByItsTagsAlone() throws IOException {
        String pgn = "[Event \"A\"]\n\n1. e4 Ke3 1-0\n\n[Event \"A\"]\n\n1. e4 1-0\n";
        assertThat(numbers(pgn, Query.all().with("event", "a").with("result", "1-0")))
                .containsExactly(1L, 2L);
        assertThat(numbers(pgn, Query.all().with("unreadable"))).containsExactly(1L);
        assertThat(notes).singleElement().asString().contains("a.pgn", "game 1", "Ke3");
        notes.clear();
        assertThat(numbers(pgn, Query.all().with("moves", "e4"))).containsExactly(2L);
        assertThat(numbers(pgn, Query.all().with("not-plies", "9"))).containsExactly(2L);
        assertThat(in(pgn).explore(Query.all()).games()).isEqualTo(1);
        assertThat(notes).hasSize(3).allMatch(note -> note.startsWith("left out 1 game "));
    }

    @Test
    void theCountOfUnreadableGamesIsExactOrSaysThatItIsNot() throws IOException {
        String faults = "1. e4 Ke3 *\n\n1. d4 d5 2. Kh5 *\n\n";
        Query query = Query.all().with("moves", "e4");
        in(faults).count(query);
        in(faults).explore(query);
        in("1. e4 *\n\n".repeat(1000) + faults).count(query);
        assertThat(notes)
                .map(note -> note.split(" whose")[0])
                .containsExactly("left out 2 games", "left out 2 games", "left out at least 1 game");
    }

    @Test
    void theResultAfterTheMovesOverrulesTheTag() throws IOException {
        String pgn =
                "[Result \"1-0\"]\n\n1. e4 (1. d4 1-0) {1-0} Ke3 0-1\n\n[Result \"1-0\"]\n\n1. e4 *\n\n1. e4 1-0\n";
        assertThat(numbers(pgn, Query.all().with("result", "1-0"))).containsExactly(2L, 3L);
        assertThat(numbers(pgn, Query.all().with("result", "0-1"))).containsExactly(1L);
    }

    @Test
    void materialMustLastForTheSideThatHadIt() throws IOException {
        // Both sides have a pawn, then only Black has, and then neither.
        String pgn = "[FEN \"7k/8/8/3p4/4P3/3K4/8/8 b - - 0 1\"]\n\n1... dxe4+ 2. Kxe4 Kg8 *\n";
        Query query = Query.all().with("material", "KPP*vKP*");
        assertThat(numbers(pgn, query)).isEmpty();
        assertThat(numbers(pgn, query.with("either-color"))).containsExactly(1L);
        assertThat(numbers(pgn, query.with("either-color").with("stable", "3"))).isEmpty();
    }

    @Test
    void aSampleIsDrawnEvenlyAndFollowsItsSeed() throws IOException {
        String pgn = "1. e4 *\n\n".repeat(10);
        int[] drawn = new int[10];
        for (int seed = 0; seed < 500; seed++) {
            List<Long> sample = numbers(pgn, Query.all().with("sample", "3").with("seed", "" + seed));
            assertThat(sample).hasSize(3).isSorted();
            sample.forEach(number -> drawn[number.intValue() - 1]++);
        }
        // 150 are expected of each, with a deviation of 10.
        assertThat(Arrays.stream(drawn)).allMatch(count -> count > 110 && count < 190);
    }

    @Test
    void aSortOfMoreThan100000GamesAsksForALimit() throws IOException {
        String most = "1. e4 *\n\n".repeat(100_000);
        Query sorted = Query.all().with("sort", "newest");
        assertThat(in(most).list(sorted, game -> {})).isEqualTo(100_000);
        assertThatThrownBy(() -> in(most + "1. d4 *").list(sorted, game -> {})).hasMessageContaining("--limit");
        assertThat(in(most + "1. d4 *").list(sorted.limit(200_000), game -> {})).isEqualTo(100_001);
    }

    @Test
    void theBestGamesOfAPipeOutlastManyThatWereBestForAWhile() throws IOException {
        // Each game takes an earlier one's place, but for two that stay from the start.
        IntFunction<String> game = number -> "[Date \"" + (number == 3 || number == 50 ? 9000 : 1000 + number)
                + "\"]\n\n1. e4 {" + number + "x".repeat(60_000) + "} *\n\n";
        String pgn = IntStream.rangeClosed(1, 400).mapToObj(game).collect(Collectors.joining());
        var texts = new ArrayList<String>();
        Query newest = Query.all().with("sort", "newest").with("limit", "20");
        in(pgn).forEach(newest, match -> texts.add(new String(match.text(), UTF_8)));
        IntStream expected =
                IntStream.concat(IntStream.of(3, 50), IntStream.range(0, 18).map(back -> 400 - back));
        assertThat(texts.equals(expected.mapToObj(game).toList())).isTrue();
    }

    private static GameSource endless() throws IOException {
        byte[] game = "1. e4 *\n\n".getBytes(UTF_8);
        return GameSource.of("endless", new InputStream() {
            private long position;

            @Override
            public int read() {
                return game[(int) (position++ % game.length)];
            }
        });
    }

    @Test
    void aLimitOrTheLastNumberEndsTheReading() throws IOException {
        assertThat(Search.in(endless()).count(Query.all().with("limit", "20000")))
                .isEqualTo(20_000);
        assertThat(Search.in(endless()).count(Query.all().with("games", "3,20000")))
                .isEqualTo(2);
    }

    @Test
    void aSearchCanBeCancelled() throws IOException {
        var numbers = new ArrayList<Long>();
        Search search = Search.in(endless()).cancelWhen(() -> !numbers.isEmpty());
        assertThatThrownBy(() -> search.forEach(Query.all(), match -> numbers.add(match.number())))
                .isInstanceOf(CancellationException.class);
        assertThat(numbers).startsWith(1L, 2L);
    }

    @Test
    void theExplorerGivesTheMoversRatingAndTheLatestDate() throws IOException {
        String pgn = """
                [WhiteElo "1000"] [BlackElo "2001"] [Date "2020.05.01"] 1. e4 c5 1-0

                [BlackElo "2002"] [Date "2021.??.??"] 1. e4 c5 *

                [BlackElo "?"] 1. e4 c5 0-1

                [Event "?"] 1. e4 e5 1/2-1/2

                [Event "?"] 1. e4 1-0
                """;
        Exploration explored = in(pgn).explore(Query.all().with("moves", "1.e4"));
        assertThat(List.of(explored.games(), explored.whiteWins(), explored.draws(), explored.blackWins()))
                .containsExactly(5L, 2L, 1L, 1L);
        ExploredMove sicilian = explored.moves().get(0);
        assertThat(sicilian.san()).isEqualTo("c5");
        assertThat(sicilian.averageRating()).hasValue(2002);
        assertThat(sicilian.lastPlayed()).hasValue("2021");
        assertThat(explored.moves().get(1).averageRating()).isEmpty();
        assertThat(explored.moves().get(1).lastPlayed()).isEmpty();
    }

    @Test
    void aMirroredGameIsExploredWithItsColoursChanged() throws IOException {
        String pgn =
                "[BlackElo \"2000\"] 1. e4 e5 2. Nf3 Nc6 0-1\n\n[WhiteElo \"2200\"] 1. e3 e5 2. e4 Nf6 3. Nc3 1-0\n";
        Exploration explored =
                in(pgn).explore(Query.all().with("moves", "e4 e5 Nf3").with("either-color"));
        assertThat(explored.moves()).singleElement().satisfies(move -> {
            assertThat(move.san()).isEqualTo("Nc6");
            assertThat(move.blackWins()).isEqualTo(2);
            assertThat(move.averageRating()).hasValue(2100);
        });
    }

    @Test
    void aTreeFromAFenMayCastleWhereTheGamesCould() throws IOException {
        String pgn = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O Kd7 1-0\n";
        Query query = Query.all().with("fen", "4k3/8/8/8/8/8/8/4K2R w");
        assertThat(in(pgn).tree(query, 1, 1).toString()).contains("w K - 0 1", "1. O-O { 1 game: +1 =0 -0 } *");
    }

    @Test
    void theExplorerDoesNotMixAPlayersMovesWithTheOpponents() {
        for (Query query : List.of(Query.all().with("player", "Li"), Query.all().with("fide-id", "1"))) {
            assertThatThrownBy(() -> in("").explore(query)).hasMessageContainingAll("--white", "--black");
        }
    }
}
