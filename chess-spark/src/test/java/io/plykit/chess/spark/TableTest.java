package io.plykit.chess.spark;

import static io.plykit.chess.spark.LocalSpark.SESSION;
import static io.plykit.chess.spark.LocalSpark.plyz;
import static io.plykit.chess.spark.ReadTest.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
    @TempDir
    Path folder;

    String pgn;
    Dataset<Row> games;

    @BeforeEach
    void writeGames() throws IOException {
        pgn = Files.writeString(folder.resolve("games.pgn"), ReadTest.GAMES).toString();
        games = plyz().load(pgn);
    }

    static List<String> sql(String query) {
        return rows(SESSION.sql(query));
    }

    static void overwrite(Dataset<Row> rows, String table) {
        rows.write().format("plyz").mode("overwrite").saveAsTable(table);
    }

    @Test
    void aTableIsReplacedEvenByItsOwnGamesAndOutlivesAReplacementThatFails() throws Exception {
        SESSION.range(1).write().saveAsTable("m");
        games.writeTo("m").using("plyz").createOrReplace();
        overwrite(SESSION.table("m").where("plies >= 2"), "m");
        assertThatThrownBy(() -> overwrite(games.selectExpr("bytes", "1 AS note"), "m"))
                .hasMessageContaining("no column 'note'");
        assertThatThrownBy(() -> overwrite(games.selectExpr("bytes", "upper(pgn) AS pgn"), "m"))
                .hasMessageContaining("changes 'pgn'");
        assertThat(sql("SELECT White FROM m")).containsExactly("Réti", "Tal", "");
    }

    @Test
    void aTableAtAPathOfItsOwnIsReplacedThere() {
        Path place = folder.resolve("place");
        games.write().format("plyz").option("path", place.toString()).saveAsTable("outside");
        SESSION.table("outside")
                .where("plies = 3")
                .write()
                .format("plyz")
                .option("path", place.toString())
                .mode("overwrite")
                .saveAsTable("outside");
        assertThat(sql("SELECT plies FROM outside")).containsExactly("3");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("games.pgn", "place");
    }

    @Test
    void sqlInsertsGamesAndOverwritesThem() {
        sql("CREATE TABLE inserted USING plyz OPTIONS (level 'indexed')");
        sql("INSERT INTO inserted (pgn) VALUES ('1. d4 *'), ('1. d4 d5 *')");
        sql("INSERT INTO inserted SELECT * FROM inserted");
        assertThat(sql("SELECT plies FROM inserted")).containsExactlyInAnyOrder("1", "1", "2", "2");
        sql("INSERT OVERWRITE inserted SELECT * FROM inserted WHERE plies = 2");
        assertThat(sql("SELECT plies FROM inserted")).containsExactly("2", "2");
    }

    @Test
    void aPartitionedTableGivesItsColumnsBackWhereverTheyStand() {
        Dataset<Row> rows = games.selectExpr("game % 2 AS odd", "White", "bytes");
        for (String mode : List.of("error", "overwrite", "append")) {
            rows.write().format("plyz").partitionBy("odd").mode(mode).saveAsTable("parts");
        }
        assertThat(sql("SELECT odd, White FROM parts WHERE odd = 0"))
                .containsExactlyInAnyOrder("0|Tal", "0|", "0|Tal", "0|");
        sql("DROP TABLE parts");
    }

    @Test
    void aQuerysOptionsJoinTheTablesAndItsPropertiesAreNoOptions() {
        sql("CREATE TABLE sicilians USING plyz OPTIONS (moves 'e4 c5') COMMENT 'x' LOCATION '" + pgn + "'");
        sql("ALTER TABLE sicilians SET TBLPROPERTIES ('team' = 'research', 'event' = 'launch')");
        assertThat(sql("SELECT game FROM sicilians")).containsExactly("2", "4");
        assertThat(rows(SESSION.read().option("white", "Tal").table("sicilians").select("game")))
                .containsExactly("2");
        assertThatThrownBy(() -> sql("SELECT game FROM sicilians WITH (whit = 'Tal')"))
                .hasMessageContaining("no option");
    }

    @Test
    void aTableThatShowsOnlySomeOfItsGamesIsNotOverwritten() {
        sql("CREATE TABLE some USING plyz OPTIONS (white 'Tal') LOCATION '" + folder + "'");
        assertThatThrownBy(() -> sql("INSERT OVERWRITE some SELECT * FROM some"))
                .hasMessageContaining("a filter");
        assertThat(Path.of(pgn)).content().isEqualTo(ReadTest.GAMES);
    }
}
