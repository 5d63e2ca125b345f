package io.plykit.cli.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlCommandTest {
    private static final String SQLITE = "jdbc:sqlite::memory:";

    @Test
    void printsTheBareOracleStatementByDefault() {
        assertThat(Run.plykit("sql", "print", "schema").out())
                .isEqualTo("CREATE TABLE TICTACTOE (MOVES VARCHAR2(9) PRIMARY KEY, BOARD VARCHAR2(9),"
                        + " WINNER VARCHAR2(1))\n");
        assertThat(Run.plykit("sql", "print", "endgames").out())
                .startsWith("WITH")
                .contains("LISTAGG")
                .doesNotContain(";");
    }

    @Test
    void printsAScriptInTheDialectAskedFor() {
        assertThat(Run.plykit("sql", "print", "endgames", "--dialect", "oracle10g", "--script")
                        .out())
                .doesNotContain("LISTAGG")
                .endsWith("COMMIT;\n");
    }

    @ParameterizedTest
    @CsvSource({"x.0/.../..., X3", "--X------, D", "--x-o-x-o, X2", "-XO-X--X-, INVALID", "XXXOO----, X0"})
    void printsTheVerdictAndFailsOnInvalid(String board, String verdict) {
        Run run = Run.plykit("sql", "verdict", board);
        assertThat(run.out()).startsWith(verdict).hasLineCount(1);
        assertThat(run.status()).isEqualTo(verdict.equals("INVALID") ? 1 : 0);
    }

    @Test
    void answersEachLineOfStandardInput() {
        Run run = Run.withInput("\ufeffX-O------\r\nXX\r\n---------\r\n \r\n", "sql", "verdict", "-", "--db", SQLITE);
        assertThat(run.out()).isEqualTo("X3\n\nD\n\n");
        assertThat(run.err()).contains("line 2: INVALID").hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void takesCredentialsFromTheEnvironment(@TempDir Path folder) {
        String url = "jdbc:h2:" + folder.resolve("locked");
        assertThat(verdictWithPassword(url + ";USER=me", "hunter2").status()).isZero();
        assertThat(verdictWithPassword(url, "hunter2").out()).isEqualTo("X0\n");
        Run refused = verdictWithPassword(url, "hunter3");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("password").doesNotContain("hunter").hasLineCount(1);
    }

    private static Run verdictWithPassword(String url, String password) {
        var environment = Map.of("PLYKIT_DB_USER", "me", "PLYKIT_DB_PASSWORD", password);
        return Run.with(new byte[0], environment, "sql", "verdict", "XXXOO----", "--db", url);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1:PORT/games?user=me&password=hunter2",
                "jdbc:oracle:thin:me/hunter2@//127.0.0.1:PORT/games"
            })
    void aServerThatIsAwayGivesOneLine(String url) throws Exception {
        try (var notListening = new Socket()) {
            notListening.bind(new InetSocketAddress("127.0.0.1", 0));
            String port = "" + notListening.getLocalPort();
            Run run = Run.plykit("sql", "load", "--db", url.replace("PORT", port));
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err())
                    .contains("cannot connect", port)
                    .doesNotContain("hunter2")
                    .hasLineCount(1);
        }
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("notes.txt"), "my notes\n".repeat(100));
        Run run = Run.plykit("sql", "load", "--db", "jdbc:sqlite:" + file);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("not a database").hasLineCount(1);
        assertThat(file).hasContent("my notes\n".repeat(100));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sql",
                "sql print",
                "sql print verdict --dialect mysql",
                "sql verdict --bogus",
                "sql load URL",
                "sql load --password hunter2",
                "sql load --password=hunter2",
                "sql load -phunter2",
                "sql --password hunter2 load",
                "sql verdict --password=hunter2",
                "sql verdict --------- --password hunter2",
                "sql load postgres://me:hunter2@127.0.0.1/games",
                "sql load --bd=URL",
                "sql --db URL load",
                "sql print schema --db URL"
            })
    void badUsageNeverQuotesAUrl(String line) {
        Run run = Run.plykit(
                (Object[]) line.replace("URL", "jdbc:h2:mem:;PASSWORD=hunter2").split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).doesNotContain("hunter2").hasLineCount(2);
    }
}
