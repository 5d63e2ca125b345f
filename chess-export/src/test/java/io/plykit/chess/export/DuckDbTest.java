package io.plykit.chess.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.search.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The files as another program reads them. */
class DuckDbTest {
    static final Exporter PARQUET = new Exporter(Format.PARQUET);

    static final String GAMES = """
            [White "Réti, \\"R\\""]
            [WhiteElo "2500"]
            [WhiteRatingDiff "-7"]
            [UTCDate "2021.10.01"]

            1. Nf3 {[%clk 0:00:59.5]}
            d5 {[%eval #-3]} *

            [White "Tal"]

            1. e4 e4 *

            [White "?"]

            *
            """;

    @TempDir
    Path folder;

    /** The rows of a query, in which {@code FILE} stands for the export of these games. */
    List<String> ask(String sql, Exporter exporter, Format format, String games) throws IOException, SQLException {
        Path file = folder.resolve("rows." + format.name().toLowerCase(Locale.ROOT));
        Files.write(file, Exports.bytes(exporter, Query.all(), games.getBytes(UTF_8)));
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery(sql.replace("FILE", "'" + file + "'"))) {
            var rows = new ArrayList<String>();
            while (result.next()) {
                var row = new StringJoiner("|");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }

    @Test
    void theManualsQueriesGiveTheirAnswers() throws IOException, SQLException {
        String game = """
                [WhiteElo "1900"]
                [UTCDate "2021.10.02"]
                [ECO "B20"]

                1. e4 {[%clk 0:01:00]} c5 {[%eval 0.3]} 2. c3 1/2-1/2
                """;
        List<String> queries = Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Path.of(System.getProperty("plykit.root"), "docs/export.md")))
                .results()
                .map(block -> block.group(1).replaceAll("'\\w+\\.parquet'", "FILE"))
                .toList();
        assertThat(queries).hasSize(2);
        assertThat(askParquet(queries.get(0), PARQUET, game)).containsExactly("B20|1|0.5");
        assertThat(askParquet(queries.get(1), PARQUET.withRowPer(Per.PLY), game))
                .singleElement()
                .asString()
                .endsWith("|c2c3|1900|30|1/2-1/2|false");
    }

    List<String> askParquet(String sql, Exporter exporter, String games) throws IOException, SQLException {
        return ask(sql, exporter, Format.PARQUET, games);
    }

    @Test
    void numbersAndTheDateHaveTheirTypesEvenWithoutARow() throws IOException, SQLException {
        String types = "SELECT column_name, column_type FROM (DESCRIBE FROM FILE) WHERE column_type <> 'VARCHAR'";
        assertThat(askParquet(types, PARQUET, ""))
                .containsExactly(
                        "game|BIGINT",
                        "plies|INTEGER",
                        "WhiteElo|INTEGER",
                        "BlackElo|INTEGER",
                        "WhiteRatingDiff|INTEGER",
                        "BlackRatingDiff|INTEGER",
                        "UTCDate|DATE");
    }

    @ParameterizedTest
    @EnumSource(names = {"PARQUET", "CSV", "JSONL"})
    void everyFormatHasTheSameValues(Format format) throws IOException, SQLException {
        String values = "SELECT plies + 1, White, WhiteElo + WhiteRatingDiff, UTCDate + 1, movetext FROM FILE";
        assertThat(ask(values, new Exporter(format), format, GAMES))
                .containsExactly(
                        "3|Réti, \"R\"|2493|2021-10-02|1. Nf3 {[%clk 0:00:59.5]}\nd5 {[%eval #-3]} *",
                        "null|Tal|null|null|1. e4 e4 *", "1|null|null|null|*");
    }

    @Test
    void aListMayHaveANullOrBeNullOrBeEmpty() throws IOException, SQLException {
        assertThat(askParquet("FROM FILE", PARQUET.withColumns("san", "clock", "mate"), GAMES))
                .containsExactly("[Nf3, d5]|[59.5, NULL]|[NULL, -3]", "null|null|null", "[]|[]|[]");
    }

    @Test
    void pliesKeepTheirGamesTagsThroughSeveralRowGroups() throws IOException, SQLException {
        String padding = "x".repeat(2000);
        String games = IntStream.rangeClosed(1, 1500)
                .mapToObj(game -> "[Event \"%d %s\"]\n[Round \"%d\"]\n\n%s*\n\n"
                        .formatted(game, padding, game % 3, "Nf3 Nf6 Ng1 Ng8 ".repeat(10)))
                .collect(Collectors.joining());
        String check = """
                SELECT count(*), (SELECT num_row_groups > 1 FROM parquet_file_metadata(FILE))
                FROM read_parquet(FILE, file_row_number = true)
                WHERE file_row_number = 40 * (game - 1) + ply AND starts_with(Event, game || ' ')
                  AND Round = (game % 3)::VARCHAR AND san = ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4 + 1]
                """;
        Exporter plies = PARQUET.withRowPer(Per.PLY).withColumns("game", "ply", "san", "Event", "Round");
        assertThat(askParquet(check, plies, games)).containsExactly("60000|true");
    }
}
