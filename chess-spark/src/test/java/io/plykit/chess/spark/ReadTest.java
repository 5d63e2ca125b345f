package io.plykit.chess.spark;

import static io.plykit.chess.spark.LocalSpark.SESSION;
import static io.plykit.chess.spark.LocalSpark.plyz;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadTest {
    static final String GAMES = """
            [White "Réti"]
            [WhiteElo "2500"]
            [UTCDate "2021.10.01"]

            1. Nf3 {[%clk 0:00:59.5]} d5 {[%eval #-3]} *

            [White "Tal"]
            [WhiteElo "?"]
            [UTCDate "1500.03.01"]

            1. e4 c5 *

            [White "?"]
            [WhiteElo "1200"]

            1. e4 e4 *

            [White ""]
            [WhiteElo "unrated"]

            1. e4 c5 2. Nf3 *
            """;

    @TempDir
    static Path folder;

    static String pgn;

    /** The same rows, held by Spark itself, which then tests the conditions alone. */
    static Dataset<Row> copy;

    @BeforeAll
    static void writeGames() throws IOException {
        pgn = Files.writeString(folder.resolve("games.pgn"), GAMES).toString();
        Dataset<Row> games = plyz().load(pgn).select("game", "White", "WhiteElo", "UTCDate", "Result");
        copy = SESSION.createDataFrame(games.collectAsList(), games.schema());
    }

    static List<String> rows(Dataset<Row> table) {
        return table.collectAsList().stream().map(row -> row.mkString("|")).toList();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void manyTasksReadEachGameOfAnArchiveOnceWithItsNumberAndItsBytes(Level level) throws IOException {
        Path archive = folder.resolve(level + ".plyz");
        for (int game = 1; game <= 9; game++) {
            String text = (game == 1 ? "" : "Notes.\n\n") + "[Round \"" + game + "\"]\n\n1. e4 *\n\n";
            new Packer().withLevel(level).append(new ByteArrayInputStream(text.getBytes(UTF_8)), archive);
        }
        Dataset<Row> games = plyz().option("columns", "game,Round,bytes").load(archive.toString());
        assertThat(games.rdd().getNumPartitions()).isGreaterThan(1);
        assertThat(rows(games.selectExpr("game", "Round", "string(bytes)")))
                .isEqualTo(IntStream.rangeClosed(1, 9)
                        .mapToObj(game -> "%d|%d|[Round \"%d\"]\n\n1. e4 *\n\n%s"
                                .formatted(game, game, game, game == 9 ? "" : "Notes.\n\n"))
                        .toList());
    }

    @Test
    void bytesHasTheTextThatBeginsABlockOfACompressedArchiveAndAVeryLongTextInPgn() throws IOException {
        Path archive = folder.resolve("notes.plyz");
        List<String> texts = List.of("1. e4 *\n\n", "Notes.\n\n[Round \"2\"]\n\n1. d4 *\n\n");
        for (String text : texts) {
            new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(text.getBytes(UTF_8)), archive);
        }
        Path compressed = folder.resolve("notes.plyz.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(compressed))) {
            Files.copy(archive, out);
        }
        String first = texts.get(0) + "Some more notes.\n".repeat(600_000);
        Path text = Files.writeString(folder.resolve("notes.text"), first + texts.get(1));
        assertThat(rows(plyz().option("games", 1)
                        .load(compressed.toString(), text.toString())
                        .selectExpr("length(bytes)")))
                .containsExactly("17", String.valueOf(first.length() + 8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WhiteElo >= 2500",
                "NOT (WhiteElo < 2000 OR White = 'Tal')",
                "NOT (WhiteElo < 2000 AND White = 'Réti')",
                "WhiteElo IS NULL OR WhiteElo <= 1200",
                "NOT (White <=> 'Tal')",
                "White NOT IN ('Tal', 'Kasparov')",
                "White > 'Rz'",
                "White LIKE 'Ré%' OR White LIKE '%al'",
                "White NOT LIKE '%t%'",
                "UTCDate = DATE '1500-03-01'",
                "Result = '*' AND NOT (Result = '1-0' OR White = 'Tal')"
            })
    void aPushedConditionKeepsWhatSparkAloneWould(String condition) {
        Dataset<Row> pushed = plyz().load(pgn).where(condition).select("game");
        assertThat(pushed.queryExecution().executedPlan().toString()).doesNotContain("PushedFilters: []");
        assertThat(rows(pushed))
                .isNotEmpty()
                .isEqualTo(rows(copy.where(condition).select("game")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "White = 'Tal' OR game = 1",
                "White COLLATE UTF8_LCASE = 'tal'",
                "(White NOT IN ('Tal', NULL)) IS NULL"
            })
    void otherConditionsAreLeftToSpark(String condition) {
        assertThat(rows(plyz().load(pgn).where(condition).select("game")))
                .isNotEmpty()
                .isEqualTo(rows(copy.where(condition).select("game")));
    }

    @Test
    void onlyTheColumnsAndGamesThatAQueryNeedsAreDecoded() throws IOException {
        String latin = Files.writeString(folder.resolve("latin.pgn"), GAMES, ISO_8859_1)
                .toString();
        assertThat(plyz().load(latin).select("plies").count()).isEqualTo(4);
        assertThat(rows(plyz().load(latin).where("WhiteElo IS NULL").select("White")))
                .containsExactly("Tal", "");
        assertThatThrownBy(() -> plyz().load(latin).where("White = 'Réti'").count())
                .hasMessageContainingAll("game 1", "encoding");
        assertThat(plyz().option("encoding", "latin1")
                        .load(latin)
                        .where("White = 'Réti'")
                        .count())
                .isEqualTo(1);
        assertThat(rows(plyz().option("lossy", true).load(latin).select("White")))
                .startsWith("R\uFFFDti");
    }

    @Test
    void listsAndPliesHaveTheirTypesAndAnUnreadableGameHasNulls() {
        Dataset<Row> games = plyz().option("columns", "plies,san,clock,mate").load(pgn);
        assertThat(games.collectAsList().get(0).getList(2)).isEqualTo(Arrays.asList(59.5, null));
        assertThat(rows(games).get(2)).isEqualTo("null|null|null|null");
        assertThat(rows(plyz().option("per", "ply").load(pgn).where("ply = 1").select("game", "uci", "mate_after")))
                .containsExactly("1|d7d5|-3", "2|c7c5|null", "4|c7c5|null");
    }

    @Test
    void filtersAreOptions() throws IOException {
        Path numbers = Files.writeString(folder.resolve("numbers.txt"), "1\n4\n");
        assertThat(rows(plyz().option("moves", "e4 c5")
                        .option("games-from", numbers.toString())
                        .load(pgn)
                        .select("game")))
                .containsExactly("4");
        assertThat(rows(plyz().option("where", "played(\"Nf3\") and ply > 0")
                        .load(pgn)
                        .select("game")))
                .containsExactly("4");
    }

    @Test
    void aListOfGamesMustSayWhichOfSeveralFilesItMeans() throws IOException {
        String other = Files.writeString(folder.resolve("other.pgn"), GAMES).toString();
        Path bare = Files.writeString(folder.resolve("bare.txt"), "2\n");
        Path listed = Files.writeString(folder.resolve("listed.csv"), "file,game\n" + other + ",2\n");
        assertThatThrownBy(() -> plyz().option("games-from", bare.toString())
                        .load(pgn, other)
                        .count())
                .hasMessageContaining("which of the 2 inputs");
        assertThat(rows(plyz().option("games-from", listed.toString())
                        .load(pgn, other)
                        .select("file", "game")))
                .containsExactly("file:" + other + "|2");
    }

    @ParameterizedTest
    @CsvSource({
        "materail, KvK, no option",
        "limit, 5, Spark's",
        "elo, 2500, range",
        "columns, movtext, movetext",
        "encoding, ansi, windows-1252",
        "per, move, ply"
    })
    void aBadOptionFailsTheLoad(String option, String value, String hint) {
        assertThatThrownBy(() -> plyz().option(option, value).load(pgn)).hasMessageContaining(hint);
    }

    @Test
    void uploadsInProgressAndIndexesArePassedOver() throws IOException {
        Path base = Files.createDirectory(folder.resolve("base"));
        Files.writeString(base.resolve("a.pgn"), GAMES);
        Files.writeString(base.resolve("b.pgn._COPYING_"), GAMES);
        Files.write(base.resolve("a.plyz.idx"), new byte[100]);
        assertThat(rows(plyz().load(base.toString(), base + "/*").select("game")))
                .hasSize(4);
    }

    @Test
    void foldersGiveColumnsToTheFilesInThemAndLeaveOtherFilesTheirTags() throws IOException {
        Path base = folder.resolve("mixed");
        Files.writeString(
                Files.createDirectories(base.resolve("white=A%3AB/id=007")).resolve("a.pgn"), "1. e4 *");
        Files.writeString(base.resolve("z.pgn"), "[White \"Tal\"]\n\n1. e4 *");
        assertThat(rows(plyz().load(base.toString()).select("White", "id"))).containsExactly("A:B|007", "Tal|null");
    }

    @Test
    void theSizeThatSparkIsToldIsThatOfTheRowsAndNotOfTheArchive() throws IOException {
        byte[] text = GAMES.repeat(200).getBytes(UTF_8);
        Path archive = folder.resolve("sized.plyz");
        new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(text), archive);
        Dataset<Row> games = plyz().load(archive.toString()).select("pgn");
        assertThat(games.queryExecution().optimizedPlan().stats().sizeInBytes().longValue())
                .isBetween((long) text.length, 2L * text.length);
    }

    /** The local files, under a scheme of their own that only one user may read. */
    public static final class GuardedFiles extends RawLocalFileSystem {
        @Override
        public URI getUri() {
            return URI.create("guarded:///");
        }

        @Override
        public FSDataInputStream open(org.apache.hadoop.fs.Path path, int buffer) throws IOException {
            if (!UserGroupInformation.getCurrentUser().getUserName().equals("analyst")) {
                throw new IOException("permission denied");
            }
            return super.open(path, buffer);
        }
    }

    @Test
    void theDriverOpensFilesAsTheCallersHadoopUser() throws Exception {
        Path base = Files.createDirectory(folder.resolve("guarded"));
        for (int file = 0; file < 40; file++) {
            Files.writeString(base.resolve(file + ".pgn"), GAMES);
        }
        PrivilegedExceptionAction<Integer> plan = () -> plyz().option("fs.guarded.impl", GuardedFiles.class.getName())
                .load("guarded://" + base)
                .rdd()
                .getNumPartitions();
        assertThat(UserGroupInformation.createRemoteUser("analyst").doAs(plan)).isEqualTo(40);
    }

    @Test
    void aPatternWithoutFilesFailsTheLoad() {
        assertThatThrownBy(() -> plyz().load(folder + "/*.zip")).hasMessageContaining("no such file");
    }

    @Test
    void aFileThatIsNoPgnIsNotTakenForOneWithoutGames() throws IOException {
        Path base = Files.write(folder.resolve("base.cbh"), new byte[100]);
        assertThatThrownBy(() -> plyz().load(base.toString()).count()).hasMessageContaining("no games");
    }
}
