package io.plykit.cli.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlCommandIT {
    @TempDir
    Path folder;

    @Test
    void loadKeepsItsRowsInAFileThatItNames() throws Exception {
        Run run = inFolder("sql", "load");
        Path file = folder.toRealPath().resolve("tictactoe.mv.db");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).isEqualTo("X\t131184\nO\t77904\nD\t46080\n");
        assertThat(run.err()).isEqualTo("TICTACTOE in " + file + " holds 255168 rows, 255168 of them new\n");
        assertThat(folder.toFile().list()).containsExactly("tictactoe.mv.db");
    }

    @Test
    void noDriverLogsAMalformedUrl() throws Exception {
        Run run = inFolder("sql", "load", "--db", "jdbc:postgresql://127.0.0.1/a/b?password=hunter2");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("URL").doesNotContain("hunter2").hasLineCount(1);
    }

    @Test
    void anH2FileThatCannotBeMadeGivesOneLine() throws Exception {
        Files.createFile(folder.resolve("file"));
        Run run = inFolder("sql", "load", "--db", "jdbc:h2:./file/games");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out() + run.err())
                .startsWith("plykit: cannot connect to H2")
                .hasLineCount(1);
    }

    @Test
    void theReleaseHoldsTheOracleScripts() {
        Path scripts = Path.of(System.getProperty("plykit.root"), "cli/target/plykit/plykit/sql");
        assertThat(scripts.toFile().list())
                .containsExactlyInAnyOrder("schema.sql", "endgames.sql", "endgames-10g.sql", "verdict.sql");
    }

    private Run inFolder(Object... args) throws Exception {
        Process process = Run.process(args).directory(folder.toFile()).start();
        byte[] out = process.getInputStream().readAllBytes();
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
