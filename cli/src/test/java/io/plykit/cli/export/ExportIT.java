package io.plykit.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ExportIT {
    @TempDir
    Path folder;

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
