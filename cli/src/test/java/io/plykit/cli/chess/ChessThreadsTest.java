package io.plykit.cli.chess;

import static io.plykit.cli.Run.plykit;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChessThreadsTest {
    private static final String GAMES = """
            [Event "?"]

            1. e4 {best} c5 (1... e5) 2. Nf3 1-0

            [Event "?"]

            1. e4 Ke3 *

            [FEN "r3k3/8/8/8/8/8/8/4K3 b q - 0 9"]

            9... O-O-O 0-1
            """;

    @ParameterizedTest
    @ValueSource(strings = {"encode", "compare"})
    void everyFormatAndAnyNumberOfThreadsGiveTheSame(String command, @TempDir Path folder) throws IOException {
        // The blank lines make several batches of few games.
        Path pgn = Files.writeString(folder.resolve("a.pgn"), (GAMES + "\n".repeat(100_000)).repeat(30));
        Path indexed = folder.resolve("a.plyz");
        plykit("pack", pgn, "-o", indexed, "--level", "indexed");
        Run plain = plykit("chess", command, pgn, "-T", "1");
        assertThat(plain.err()).contains("game 89, line ");
        for (Run other : List.of(plykit("chess", command, pgn, "-T", "3"), plykit("chess", command, indexed))) {
            assertThat(other.out()).isNotEmpty().isEqualTo(plain.out());
            assertThat(other.err()).isEqualTo(plain.err());
        }
    }
}
