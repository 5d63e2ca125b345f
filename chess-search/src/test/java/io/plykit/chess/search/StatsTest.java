package io.plykit.chess.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.plykit.chess.Opening;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.filter.FilterException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatsTest {
    private static final String GAMES = game("Alder, Ann", 2000, "Birch, Ben", 1800, "2023.05.01", "e4 c5 1-0")
            + game("Birch, Ben", 1810, "Alder,A", 2010, "2024.06.??", "e4 c5 1/2-1/2")
            + game("Cedar, Cy", 0, "Alder, Ann", 1990, "2024.??.??", "d4 d5 1-0")
            + game("Alder, Ann", 2000, "Birch, Ben", 1900, "????.??.??", "e4 e5 *");

    @TempDir
    Path folder;

    private static String game(String white, int whiteElo, String black, int blackElo, String date, String moves) {
        return "[White \"%s\"]\n[Black \"%s\"]\n[WhiteElo \"%d\"]\n[BlackElo \"%d\"]\n[Date \"%s\"]\n\n%s\n\n"
                .formatted(white, black, whiteElo, blackElo, date, moves);
    }

    /** The groups, once PGN and an indexed archive have given the same. */
    private List<Group> stats(String pgn, Query query, Grouping grouping) throws IOException {
        Path text = Files.writeString(folder.resolve("games.pgn"), pgn);
        Path archive = folder.resolve("games.plyz");
        try (InputStream in = Files.newInputStream(text);
                OutputStream out = Files.newOutputStream(archive)) {
            new Packer().withLevel(Level.INDEXED).pack(in, out);
        }
        try (GameSource plain = GameSource.open(text);
                GameSource packed = GameSource.open(archive)) {
            List<Group> groups = Search.in(plain).withThreads(1).stats(query, grouping);
            assertThat(Search.in(packed).stats(query, grouping).stream().map(Group::toJson))
                    .containsExactlyElementsOf(
                            groups.stream().map(Group::toJson).toList());
            return groups;
        }
    }

    private static String shown(Group group) {
        return "%s %d +%d =%d -%d"
                .formatted(group.key(0).orElse("?"), group.games(), group.wins(), group.draws(), group.losses());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            player   | ''     | ''    | Alder, Ann 3 +1 =0 -1; Birch, Ben 3 +0 =1 -1; Alder,A 1 +0 =1 -0; Cedar, Cy 1 +1 =0 -0
            player   | player | Alder | Alder, Ann 3 +1 =0 -1; Alder,A 1 +0 =1 -0
            opponent | player | Alder | Birch, Ben 3 +1 =1 -0; Cedar, Cy 1 +0 =0 -1
            opponent | black  | Birch | Alder, Ann 2 +0 =0 -1
            color    | player | Alder | black 2 +0 =1 -1; white 2 +1 =0 -0
            color    | ''     | ''    | white 4 +2 =1 -0
            year     | ''     | ''    | 2024 2 +1 =1 -0; 2023 1 +1 =0 -0; ? 1 +0 =0 -0
            month    | ''     | ''    | ? 2 +1 =0 -0; 2023-05 1 +1 =0 -0; 2024-06 1 +0 =1 -0
            rating   | player | Alder | 2000 3 +1 =1 -0; 1900 1 +0 =0 -1
            eco      | player | Birch | B20 2 +0 =1 -1; C20 1 +0 =0 -0
            opening  | opening| sicil | Sicilian Defense 2 +1 =1 -0
            speed    | ''     | ''    | ? 4 +2 =1 -0
            Result   | ''     | ''    | 1-0 2 +2 =0 -0; * 1 +0 =0 -0; 1/2-1/2 1 +0 =1 -0
            Black    | limit  | 2     | Alder,A 1 +0 =1 -0; Birch, Ben 1 +1 =0 -0
            """)
    void groupsFromTheSideOfTheNamedPlayer(String key, String filter, String value, String expected)
            throws IOException {
        Query query = filter.isEmpty() ? Query.all() : Query.all().with(filter, value);
        assertThat(stats(GAMES, query, Grouping.by(key)).stream().map(StatsTest::shown))
                .containsExactly(expected.split("; ", -1));
    }

    @Test
    void unratedOpponentsAndUnfinishedGamesDoNotCountTowardAPerformance() throws IOException {
        Group alder =
                stats(GAMES, Query.all().with("player", "Alder"), Grouping.by()).get(0);
        assertThat(alder.score()).hasValue(0.5);
        assertThat(alder.rating()).hasValue(2000);
        assertThat(alder.opponents()).hasValue((1800 + 1810 + 1900) / 3.0);
        // Three points of four are worth 191 on the logistic curve.
        assertThat(alder.performance().orElseThrow()).isCloseTo(1805 + 191, within(0.5));

        Group perfect =
                stats(GAMES, Query.all().with("limit", "1"), Grouping.by()).get(0);
        assertThat(perfect.performance()).hasValue(1800 + 800);
        assertThat(perfect.elo()).isEmpty();
        assertThat(perfect.margin()).isEmpty();
    }

    @Test
    void aGameThatWasFoundMirroredCountsForBlack() throws IOException {
        String games = "e4 e6 1-0\n\n[Event \"?\"]\n\ne3 e5 0-1\n";
        Query query = Query.all().with("pieces", "Pe4 pe6").with("either-color");
        assertThat(stats(games, query, Grouping.by()).get(0).wins()).isEqualTo(2);
    }

    /** The figures are those that cutechess printed for published matches. */
    @ParameterizedTest
    @CsvSource({"332, 316, 352, 5.6, 17.3", "509, 396, 1058, 20.0, 10.4", "476, 3, 521, 178.6, 14.0"})
    void scoresAMatchAsCutechessDoes(int wins, int losses, int draws, double elo, double margin) throws IOException {
        String match = game("new", 0, "old", 0, "?", "1-0").repeat(wins)
                + game("old", 0, "new", 0, "?", "1-0").repeat(losses)
                + game("old", 0, "new", 0, "?", "1/2-1/2").repeat(draws);
        List<Group> engines = stats(match, Query.all(), Grouping.by("player"));
        assertThat(engines.get(0).elo().orElseThrow()).isCloseTo(elo, within(0.05));
        assertThat(engines.get(1).elo().orElseThrow()).isCloseTo(-elo, within(0.05));
        assertThat(engines.get(0).margin().orElseThrow()).isCloseTo(margin, within(0.06));
    }

    @Test
    void severalKeysGiveWhatCountingRandomGamesOneByOneDoes() throws IOException {
        String pgn = new RandomGames(5).next(150);
        Map<String, Long> expected = new TreeMap<>();
        for (NaiveGame game : NaiveGame.readAll(pgn)) {
            String opening = game.isReadable()
                    ? Opening.of(game.pgn().game()).map(Opening::name).orElse("?")
                    : "?";
            for (String side : List.of("White", "Black")) {
                expected.merge(game.tag(side) + "|" + opening + "|" + game.tag("Round"), 1L, Long::sum);
            }
        }
        expected.values().removeIf(games -> games < 2);
        List<Group> groups = stats(
                pgn, Query.all(), Grouping.by("player", "opening", "Round").withMinGames(2));
        assertThat(groups.stream().collect(Collectors.toMap(StatsTest::keys, Group::games)))
                .isEqualTo(expected);
        assertThat(groups).hasSizeGreaterThan(20);
    }

    private static String keys(Group group) {
        var keys = new ArrayList<String>();
        for (int key = 0; key < 3; key++) {
            keys.add(group.key(key).orElse("?"));
        }
        return String.join("|", keys);
    }

    @Test
    void groupsOfOneSizeAreInTheOrderOfTheirKeys() throws IOException {
        List<String> rounds = List.of("9", "10", "1.2", "Alderman, A", "Alderman, B", "a", "Łz", "Ša", "?");
        var games = new StringBuilder();
        rounds.forEach(round -> games.insert(0, "[Round \"" + round + "\"]\n\n*\n\n"));
        assertThat(stats(games.toString(), Query.all(), Grouping.by("Round")).stream()
                        .map(group -> group.key(0).orElse("?")))
                .containsExactlyElementsOf(rounds);
    }

    @Test
    void refusesWhatIsNoKey() {
        assertThatThrownBy(() -> Grouping.by("oppening"))
                .isInstanceOf(FilterException.class)
                .hasMessageContaining("opening");
        assertThatThrownBy(() -> Grouping.by("year", "year")).isInstanceOf(FilterException.class);
    }
}
