package io.plykit.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BrowseIT {
    @TempDir
    Path folder;

    @Test
    void servesAFileAndAPipeInTheirEncodingAndLeavesNothingBehind() throws Exception {
        Files.writeString(folder.resolve("a.pgn"), "[White \"Réti\"]\n\n1. Nf3 *\n", ISO_8859_1);
        ProcessBuilder command = Run.process("browse", "a.pgn", "-", "--port", 0, "--encoding", "latin1")
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.PIPE);
        command.environment().put("TMPDIR", folder.toString());
        Process server = command.start();
        try {
            try (OutputStream pipe = server.getOutputStream()) {
                pipe.write("1. e4 *\n".getBytes(UTF_8));
            }
            String line = server.errorReader(UTF_8).readLine();
            assertThat(line).contains("http://127.0.0.1:");
            URI games = URI.create(line.replaceFirst(".*(http\\S+).*", "$1api/collection/games"));
            try (InputStream answer = games.toURL().openStream()) {
                assertThat(new String(answer.readAllBytes(), UTF_8))
                        .contains("\"count\":2", "\"White\":\"Réti\"", "\"file\":\"standard input\"");
            }
        } finally {
            server.destroy();
            server.waitFor();
        }
        assertThat(folder.toFile().list()).containsExactly("a.pgn");
    }

    @Test
    void aFileThatIsNoPgnDoesNotPassForAnEmptyCollection() throws Exception {
        Path file = Files.writeString(folder.resolve("wide.pgn"), "[White \"Réti\"]\n\n1. Nf3 *\n", UTF_16);
        Run run = Run.plykit("browse", file, "--port", 0);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("wide.pgn", "UTF-16");
    }

    @Test
    void aMissingFileIsNamedAndABadOptionIsBadUsage() {
        Run missing = Run.plykit("browse", folder.resolve("absent.pgn"), "--port", 0);
        assertThat(missing.status()).isEqualTo(1);
        assertThat(missing.err()).contains("absent.pgn").hasLineCount(1);
        assertThat(Run.plykit("browse", "a.pgn", "--time-limit", 0).status()).isEqualTo(2);
    }
}
