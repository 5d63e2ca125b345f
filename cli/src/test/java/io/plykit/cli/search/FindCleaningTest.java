package io.plykit.cli.search;

import static io.plykit.cli.Run.plykit;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindCleaningTest {
    private static final String BROKEN = "[Link \"b\"]\n\n1. e4 {kept} Ke3 *\n\n";
    private static final String GAMES =
            "[White \"a\"]\n[Link \"a\"]\n\n1. e4 {[%clk 0:01:00]} 1... c5 {mine} 2. c3 1-0\n\n" + BROKEN
                    + "[White \"c\"]\n\n1.d4! (1.c4) d5 0-1\n";

    @TempDir
    Path folder;

    @Test
    void cleansWhatItCanReadAndCountsTheRest() {
        Run run = Run.withInput(
                GAMES,
                "find",
                "-",
                "--strip",
                "clocks",
                "--strip",
                "glyphs",
                "--keep-tags",
                "seven",
                "--max-plies",
                "2");
        assertThat(run.out())
                .isEqualTo(
                        "[White \"a\"]\n\n1. e4 c5 {mine} 1-0\n\n" + BROKEN + "[White \"c\"]\n\n1.d4 (1.c4) d5 0-1\n");
        assertThat(run.err()).contains("copied 1 game as it is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "indexed"})
    void anArchiveGivesWhatItsTextDoes(String level) throws IOException {
        Path pgn = Files.writeString(folder.resolve("a.pgn"), GAMES);
        Path archive = folder.resolve("a.plyz");
        plykit("pack", pgn, "-o", archive, "--level", level);
        for (String flag : new String[] {"--tidy", "--strip=comments"}) {
            assertThat(plykit("find", archive, flag, "--add-opening").out())
                    .contains(BROKEN, "[Opening \"Sicilian Defense: Alapin Variation\"]")
                    .isEqualTo(plykit("find", pgn, flag, "--add-opening").out());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--strip=nags", "--strip=", "--keep-tags=a b", "--max-plies=-1", "--count"})
    void badUsageNamesItsFlag(String flag) {
        Run run = Run.withInput(GAMES, "find", "-", "--tidy", flag);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(flag.replaceAll("=.*", ""));
    }
}
