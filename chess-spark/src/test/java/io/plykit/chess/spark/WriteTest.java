package io.plykit.chess.spark;

import static io.plykit.chess.spark.LocalSpark.SESSION;
import static io.plykit.chess.spark.LocalSpark.plyz;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteTest {
    static final String GAMES = "[White \"Réti\"]\r\n\r\n1. Nf3 *\r\n\r\nNotes.\r\n\r\n"
            + "[White \"Tal\"]\n\n1. e4 e4 *\n\n[White \"Fine\"]\n\n1. d4 *";

    @TempDir
    Path folder;

    Dataset<Row> games;
    String packed;

    @BeforeEach
    void writeGames() throws IOException {
        games = plyz().load(Files.writeString(folder.resolve("games.pgn"), GAMES, ISO_8859_1)
                .toString());
        packed = folder.resolve("packed").toString();
    }

    /** The text of each part, at any depth, as the archive library reads it. */
    List<String> parts(Level level) throws IOException {
        var texts = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(Path.of(packed))) {
            for (Path part :
                    files.filter(file -> file.toString().endsWith(".plyz")).toList()) {
                try (GameSource source = GameSource.open(part);
                        InputStream pgn = source.pgn()) {
                    assertThat(source.level()).contains(level);
                    texts.add(new String(pgn.readAllBytes(), ISO_8859_1));
                }
            }
        }
        return texts;
    }

    @Test
    void theSaveModesAreSparksAndNoByteIsLost() throws IOException {
        games.write().format("plyz").save(packed);
        assertThatThrownBy(() -> games.write().format("plyz").save(packed)).hasMessageContaining("already exists");
        games.write().format("plyz").mode("ignore").save(packed);
        assertThat(parts(Level.FAST)).containsExactly(GAMES);
        games.write().format("plyz").mode("append").save(packed);
        assertThat(parts(Level.FAST)).containsExactly(GAMES, GAMES);
        assertThat(plyz().load(packed).count()).isEqualTo(6);
        games.write()
                .format("plyz")
                .option("level", "indexed")
                .mode("overwrite")
                .save(packed);
        assertThat(parts(Level.INDEXED)).containsExactly(GAMES);
    }

    @Test
    void anOverwriteThatCannotWorkDeletesNothing() throws IOException {
        games.write().format("plyz").save(packed);
        for (Runnable write : List.<Runnable>of(
                () -> games.select("White")
                        .write()
                        .format("plyz")
                        .mode("overwrite")
                        .save(packed),
                () -> games.write()
                        .format("plyz")
                        .option("level", "9")
                        .mode("overwrite")
                        .save(packed),
                () -> games.write()
                        .format("plyz")
                        .option("levl", "best")
                        .mode("overwrite")
                        .save(packed))) {
            assertThatThrownBy(write::run).isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(parts(Level.FAST)).containsExactly(GAMES);
    }

    @Test
    void anOverwriteMayReadItsOwnFolderInAnyWay() throws IOException {
        Path texts = Files.createDirectory(Path.of(packed));
        Files.writeString(texts.resolve("game.txt"), "1. e4 *\n");
        SESSION.read()
                .text(packed)
                .toDF("pgn")
                .write()
                .format("plyz")
                .mode("overwrite")
                .save(packed);
        Path link = Files.createSymbolicLink(folder.resolve("link"), texts);
        plyz().load(link.toString()).write().format("plyz").mode("overwrite").save(packed);
        assertThat(parts(Level.FAST)).containsExactly("1. e4 *\n\n");
        assertThat(texts.resolve("game.txt")).doesNotExist();
    }

    @Test
    void aFileIsOverwrittenByAFolderOfItsGames() throws IOException {
        packed = folder + "/games.pgn";
        games.write().format("plyz").mode("overwrite").save(packed);
        assertThat(parts(Level.FAST)).containsExactly(GAMES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"replace(pgn, 'Tal', 'N')", "replace(pgn, 'é', 'ę')", "left(pgn, 20)"})
    void aChangeToThePgnIsNotDroppedAfterAUnion(String change) throws IOException {
        Dataset<Row> both =
                plyz().option("encoding", "latin1").load(folder + "/games.pgn").select("pgn", "bytes");
        Dataset<Row> changed = both.union(both.withColumn("pgn", functions.expr(change)));
        assertThatThrownBy(() -> changed.write().format("plyz").save(packed)).hasMessageContaining("changes 'pgn'");
        assertThat(Path.of(packed)).doesNotExist();
    }

    @Test
    void anUnchangedPgnIsNoObstacleWhateverItHasPassedThrough() throws IOException {
        plyz().option("encoding", "latin1")
                .load(folder + "/games.pgn")
                .selectExpr("bytes", "concat(pgn, '') AS pgn")
                .write()
                .format("plyz")
                .save(packed);
        assertThat(parts(Level.FAST)).containsExactly(GAMES);
    }

    /** The games, from a task that fails at the last of them in its first attempts. */
    Dataset<Row> failing(int attempts) {
        return games.select("game", "bytes").filter((FilterFunction<Row>) row -> {
            if (row.getLong(0) == 3 && TaskContext.get().attemptNumber() < attempts) {
                throw new IOException("the task fails on purpose");
            }
            return true;
        });
    }

    @Test
    void aRetriedTaskDoublesNoGameAndAFailedJobLeavesNone() throws IOException {
        failing(1).write().format("plyz").save(packed);
        assertThatThrownBy(
                        () -> failing(2).write().format("plyz").mode("append").save(packed))
                .hasStackTraceContaining("on purpose");
        assertThatThrownBy(() ->
                        failing(2).write().format("plyz").mode("overwrite").save(packed))
                .hasStackTraceContaining("on purpose");
        assertThat(parts(Level.FAST)).containsExactly(GAMES);
    }

    @Test
    void textBecomesUtf8AndFoldersFollowPartitionBy() throws IOException {
        SESSION.sql("SELECT * FROM VALUES (1, '{é} 1. e4 *'), (1, '1. d4 *'), (2, '1. c4 *') AS games(year, pgn)")
                .coalesce(1)
                .write()
                .format("plyz")
                .partitionBy("year")
                .save(packed);
        assertThat(parts(Level.FAST)).containsExactlyInAnyOrder("{Ã©} 1. e4 *\n\n1. d4 *\n\n", "1. c4 *\n\n");
        assertThat(Path.of(packed, "year=2")).isDirectory();
        Dataset<Row> years = plyz().load(packed).select("year", "plies");
        assertThat(years.schema().apply("year").dataType()).isEqualTo(DataTypes.IntegerType);
        Files.writeString(Path.of(packed, "year=1", "unread.plyz"), "plyz, but cut short");
        assertThat(ReadTest.rows(years.where("year > 1"))).containsExactly("2|1");
    }
}
