package io.plykit.cli.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreCommandTest {
    private static final String GAMES = """
            [BlackElo "2000"]
            [Date "2021.06.30"]

            1. e4 c5 2. Nf3 1-0

            [BlackElo "2100"]

            1. e4 c5 2. c3 1/2-1/2

            [Event "?"]

            1. e4 e5 *

            [Event "?"]

            1. d4 0-1
            """;

    private static Run explore(String... arguments) {
        return Run.withInput(
                GAMES,
                Stream.concat(Stream.of("explore", "-"), Stream.of(arguments)).toArray());
    }

    @Test
    void printsATableWithABar() {
        assertThat(explore("--moves", "1. e4").out()).isEqualTo("""
                move        games share  white draws black                        rating  last played  opening
                c5              2   67%    50%   50%    0%  ++++++++++==========    2050  2021-06-30   B20 Sicilian Defense
                e5              1   33%                                                                C20 King's Pawn Game
                all             3  100%    50%   50%    0%  ++++++++++==========                       B00 King's Pawn
                """);
    }

    @Test
    void printsLichesssJson() {
        assertThat(explore("--moves", "e4", "--json").out()).isEqualTo("""
                {"games":3,"white":1,"draws":1,"black":0,"moves":[\
                {"uci":"c7c5","san":"c5","games":2,"white":1,"draws":1,"black":0,\
                "averageRating":2050,"lastPlayed":"2021-06-30","opening":{"eco":"B20","name":"Sicilian Defense"}},\
                {"uci":"e7e5","san":"e5","games":1,"white":0,"draws":0,"black":0,\
                "averageRating":null,"lastPlayed":null,"opening":{"eco":"C20","name":"King's Pawn Game"}}],\
                "opening":{"eco":"B00","name":"King's Pawn"}}
                """);
    }

    @Test
    void printsTheTreeAsOneGame() {
        assertThat(explore("--depth", "2").out().replaceAll("\\s+", " "))
                .endsWith("{ 4 games: +1 =1 -1 } 1. e4 { 3 games: +1 =1 -0 } ( 1. d4 { 1 game: +0 =0 -1 } )"
                        + " 1... c5 { 2 games: +1 =1 -0 } ( 1... e5 { 1 game: +0 =0 -0 } ) * ");
        assertThat(explore("--depth", "9", "--min-games", "2").out())
                .contains("c5")
                .doesNotContain("e5", "d4", "Nf3");
    }

    @Test
    void writesTheTreeToAFileAsPgnOrJson(@TempDir Path folder) {
        Path pgn = folder.resolve("tree.pgn");
        Path json = folder.resolve("tree.json");
        assertThat(explore("--depth", "2", "-o", pgn.toString()).out()).isEmpty();
        assertThat(pgn).content().isEqualTo(explore("--depth", "2").out());
        assertThat(explore("--depth", "1", "-o", pgn.toString()).err()).contains("already exists");
        explore("--depth", "3", "--min-games", "2", "-o", json.toString());
        assertThat(json).content().isEqualTo("""
                {"games":4,"white":1,"draws":1,"black":1,"moves":[\
                {"uci":"e2e4","san":"e4","games":3,"white":1,"draws":1,"black":0,"moves":[\
                {"uci":"c7c5","san":"c5","games":2,"white":1,"draws":1,"black":0,"moves":[]}]}]}
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-T", "--json", "--"})
    void aValueThatIsJoinedToItsFlagMayLookLikeAnOption(String value) {
        Run run = Run.withInput("[Event \"" + value + "\"]\n\n1. b3 *\n\n" + GAMES, "explore", "-", "--event=" + value);
        assertThat(run.out()).contains("b3").doesNotContain("e4");
    }

    @ParameterizedTest
    @CsvSource({"--player, Li, --white", "--fide-id, 1, --black", "--min-games, 2, --depth", "--depth, 0, --depth 8"})
    void badUsageNamesTheRightFlag(String flag, String value, String named) {
        Run run = explore(flag, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(named);
    }
}
