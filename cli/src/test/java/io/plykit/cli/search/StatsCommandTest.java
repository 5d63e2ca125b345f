package io.plykit.cli.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Grouping;
import io.plykit.chess.search.Query;
import io.plykit.cli.Run;
import io.plykit.cli.io.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsCommandTest {
    private static final String GAMES = """
            [White "A\tB"] [BlackElo "1500"] [Date "2024.01.01"]

            1. e4 1-0

            [White "A\tB"] [BlackElo "1700"] [Date "2024.01.01"]

            1. e4 1/2-1/2

            [Event "?"]

            1. e4 *
            """;

    @Test
    void printsTabsOrJsonForAProgram() {
        assertThat(Run.withInput(GAMES, "stats", "-", "--by", "White,year")
                        .out()
                        .lines())
                .containsExactly(
                        "White\tyear\tgames\twins\tdraws\tlosses\tscore\topponents\tperformance\telo\tmargin",
                        "A B\t2024\t2\t1\t1\t0\t0.750\t1600\t1791\t190.8\t",
                        "\t\t1\t0\t0\t0\t\t\t\t\t");
        assertThat(Run.withInput(GAMES, "stats", "-", "--by", "year", "--min-games", 2, "--json")
                        .out())
                .isEqualTo("""
                        [{"year":2024,"games":2,"wins":1,"draws":1,"losses":0,"score":0.750,"opponents":1600,\
                        "performance":1791,"elo":190.8,"margin":null}]
                        """);
    }

    @Test
    void printsColumnsAndBarsForAPerson(@TempDir Path folder) throws IOException {
        var out = new ByteArrayOutputStream();
        var console = new Console(InputStream.nullInputStream(), out, System.err, Map.of());
        try (var games = GameCollection.open(Files.writeString(folder.resolve("games.pgn"), GAMES))) {
            StatsTable.print(console, true, List.of("color"), games.stats(Query.all(), Grouping.by("color")));
        }
        console.flush();
        assertThat(out.toString(UTF_8)).isEqualTo("""
                color  games  wins  draws  losses  score  opponents  performance    elo  margin
                white      3     1      1       0  0.750       1600         1791  190.8          ++++++++++==========
                """);
    }

    @Test
    void aKeyThatIsNoneIsBadUsage() {
        Run run = Run.withInput(GAMES, "stats", "-", "--by", "colour");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--by has no key 'colour'", "color");
    }
}
