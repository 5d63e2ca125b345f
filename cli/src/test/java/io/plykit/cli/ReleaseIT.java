package io.plykit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tarball, unpacked outside the checkout, and the manual's examples run with it. */
class ReleaseIT {
    private static final Path ROOT = Path.of(System.getProperty("plykit.root"));

    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        shell("tar xzf '" + ROOT + "'/cli/target/plykit-*.tar.gz --strip-components=1 && ln -s bin/plykit plykit");
    }

    /** Standard output and standard error together. */
    private static String shell(String command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder("bash", "-o", "pipefail", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
        return output;
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void aRealFileComesBack() throws Exception {
        shell(
                "cp examples/classics.pgn x.pgn && ./plykit pack x.pgn --level best && rm x.pgn && ./plykit unpack x.pgn.plyz");
        assertThat(folder.resolve("x.pgn")).hasSameBinaryContentAs(ROOT.resolve("examples/classics.pgn"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/codes.md", "docs/search.md", "docs/where.md"})
    void commandsPrintWhatTheManualShows(String page) throws Exception {
        String[] examples = String.join("", blocks(page, "console")).split("(?m)^\\$ ");
        assertThat(examples).hasSizeGreaterThan(1);
        for (String example : List.of(examples).subList(1, examples.length)) {
            String[] commandAndOutput = example.split("\n", 2);
            assertThat(shell(commandAndOutput[0])).as(commandAndOutput[0]).isEqualTo(commandAndOutput[1]);
        }
    }

    @Test
    void theRecipesOfSearchingRun() throws Exception {
        shell("cp examples/classics.pgn this-week.pgn && ./plykit pack this-week.pgn -o base.plyz --level indexed");
        assertThat(shell("set -e; PATH=$PWD/bin:$PATH\n" + String.join("", blocks("docs/search.md", "sh"))))
                .contains("Fischer, Robert James", "dropped 6 duplicates");
    }

    @Test
    void theRecipesOfCleaningRun() throws Exception {
        String files =
                "mkdir cleaning; cd cleaning; cp ../examples/classics.pgn analysed.pgn; cp analysed.pgn untidy.pgn;"
                        + " plykit pack untidy.pgn -o base.plyz\n";
        assertThat(shell("set -e; PATH=$PWD/bin:$PATH; " + files + String.join("", blocks("docs/cleaning.md", "sh"))))
                .contains("lesson.pgn: 6 games", "event.pgn: 1 game", "repaired.pgn: 6 games");
    }

    @Test
    void theExamplesOfExportsAndBooksRun() throws Exception {
        String game = """
                [WhiteElo "2300"]
                [BlackElo "2300"]

                1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 {[%eval 0.3]} 6. Be3 e5 1/2-1/2

                """;
        Files.writeString(folder.resolve("lichess_db_standard_rated_2021-10.pgn.zst"), game.repeat(3));
        String commands = String.join("", blocks("docs/export.md", "sh"))
                + "cp october.plyz games.plyz\n"
                + String.join("", blocks("docs/engines.md", "sh"));
        assertThat(shell("set -e; PATH=$PWD/bin:$PATH\n" + commands + "rm games.plyz"))
                .contains(
                        "games.parquet: 3 rows",
                        "plies.parquet: 6 rows",
                        "strong.bin: 12 moves",
                        "openings.epd: 1 row");
        runJava(blocks("docs/export.md", "java").get(0));
        assertThat(folder.resolve("strong.parquet")).isNotEmptyFile();
    }

    @Test
    void moreFilesAreSearchedThanAProcessMayHaveOpen() throws Exception {
        Path many = Files.createDirectory(folder.resolve("many"));
        for (int file = 0; file < 600; file++) {
            Files.writeString(many.resolve(file + ".pgn"), "1. e4 *\n");
        }
        assertThat(shell("ulimit -n 300; ./plykit find many/* --count && ./plykit explore many/* --json"
                        + " && ./plykit export many/* --sort newest --columns game | wc -l"))
                .contains("600\n{\"games\":600,", "\n601\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/chess.md",
                "docs/codes.md",
                "docs/positions.md",
                "docs/archives.md",
                "docs/cleaning.md",
                "docs/editing.md",
                "docs/index.md",
                "docs/openings.md",
                "docs/stats.md",
                "docs/collection.md"
            })
    void javaExamplesRunAndTheirAssertionsHold(String page) throws Exception {
        assertThat(blocks(page, "java")).isNotEmpty();
        for (String example : blocks(page, "java")) {
            runJava(example);
        }
    }

    /** An example that shows imports gets no others. */
    private static void runJava(String example) throws Exception {
        int importsEnd = example.startsWith("import ") ? example.indexOf("\n\n") : 0;
        String imports = importsEnd > 0
                ? example.substring(0, importsEnd)
                : "io.plykit.chess io.plykit.chess.pgn io.plykit.chess.codec io.plykit.chess.archive java.io java.nio.file java.sql java.time"
                                .replaceAll("(\\S+)", "import $1.*;")
                        + "import io.plykit.tictactoe.TicTacToe;";
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                imports + "class Example { public static void main(String[] a) throws Exception {"
                        + example.substring(importsEnd) + "}}");
        var errors = new ByteArrayOutputStream();
        String release = folder.resolve("lib/plykit.jar").toString();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-cp", release, source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        shell("\"$JAVA_HOME/bin/java\" -ea -cp lib/plykit.jar:. Example");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS='-Xmx512m -Xmn512m'", "JAVA_OPTS=-verbose:gc", "_JAVA_OPTIONS=-XX:+UseG1GC"})
    void optionsForTheJvmNeitherStopItNorReachTheData(String options) throws Exception {
        shell(options + " ./plykit pack - < examples/classics.pgn | ./plykit verify - --against examples/classics.pgn");
    }

    @Test
    void aSmallCommandLoadsNoModelDriverOrServer() throws Exception {
        assertThat(shell("JAVA_OPTS=-Xlog:class+load:stderr ./plykit ttt solve X-O------"))
                .contains("io.plykit.tictactoe.solver.Solver", "X3")
                .doesNotContain("io.plykit.chess", "io.plykit.server", "io.javalin", "java.sql.Driver", "org.sqlite");
    }

    @Test
    void theCompletionScriptCompletesCommands() throws Exception {
        assertThat(shell(
                        ". <(./plykit completion); COMP_LINE='plykit chess pe' COMP_WORDS=(plykit chess pe) COMP_CWORD=2;"
                                + " _complete_plykit; echo ${COMPREPLY[@]}"))
                .endsWith("perft\n");
    }
}
