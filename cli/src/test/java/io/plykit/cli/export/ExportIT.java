package io.plykit.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.cli.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class ExportIT {
    static final Path ROOT = Path.of(System.getProperty("plykit.root"));

    @TempDir
    Path folder;

    @Test
    void duckDbAndPyarrowReadWhatPythonChessFindsInTheGames() throws IOException, InterruptedException {
        String python = System.getenv("PLYKIT_PYTHON");
        Path dev = Path.of(System.getProperty("plykit.shared"), "data/games/dev");
        assumeTrue(python != null, "PLYKIT_PYTHON is not set; source .ci/python.sh");
        assumeTrue(Files.isDirectory(dev), "the shared games are absent");
        ProcessBuilder check = Run.process();
        check.command(
                python,
                ROOT.resolve("chess-export/src/test/python/check_readers.py").toString(),
                dev.toString(),
                "--games-per-file=15");
        Process process = check.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    @Test
    void anInterruptedExportLeavesNoFile() throws IOException, InterruptedException {
        Process export = Run.process("export", "-", "-o", folder.resolve("games.parquet"))
                .start();
        try (OutputStream in = export.getOutputStream()) {
            // A pipe holds far less than this, so the export is under way once it has taken it.
            in.write("[White \"A\"]\n\n1. e4 e5 *\n\n".repeat(100_000).getBytes(UTF_8));
            in.flush();
            assertThat(folder).isNotEmptyDirectory();
            export.toHandle().destroy();
            assertThat(export.waitFor()).isNotZero();
        } finally {
            export.destroyForcibly();
        }
        assertThat(folder).isEmptyDirectory();
    }
}
