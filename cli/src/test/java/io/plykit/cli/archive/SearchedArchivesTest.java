package io.plykit.cli.archive;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.Level;
import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the searching commands owe to the archives that they read and write. */
class SearchedArchivesTest {
    private static final String GAMES = "[White \"Ann\"]\n\n1. e4 *\n\n[White \"Bob\"]\n\n1. e4 e5 *\n";

    @TempDir
    Path folder;

    private Path pack(String text) {
        Path archive = folder.resolve("a.plyz");
        Run.withInput(text, "pack", "-", "-o", archive, "--level", "indexed");
        return archive;
    }

    /** Changes the seventh number of the first block's frame, and gives that frame a right checksum again. */
    private static void changeTextChecksum(Path archive) throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        int frame = 18;
        int at = frame + 5;
        for (int numbers = 0; numbers < 6; at++) {
            numbers += bytes[at] >= 0 ? 1 : 0;
        }
        bytes[at] ^= 1;
        int checked = (bytes[frame + 4] & 255) - 5;
        var crc = new CRC32C();
        crc.update(bytes, frame, checked);
        Files.write(
                archive,
                ByteBuffer.wrap(bytes)
                        .putInt(frame + checked, (int) crc.getValue())
                        .array());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void printingAWholeBlockChecksItsText(boolean withIndex) throws IOException {
        Path archive = pack(GAMES);
        changeTextChecksum(archive);
        if (withIndex) {
            assertThat(Run.plykit("index", archive).status()).isZero();
        }
        for (Run run : List.of(
                Run.plykit("find", archive, "--moves", "e4"), Run.plykit("export", archive, "--columns", "pgn"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("its text fails its checksum");
            assertThat(run.out()).doesNotContain("Ann");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"export", "find", "explore"})
    void anArchiveWithoutGamesFailsAsItsTextDoes(String command) {
        assertThat(Run.withInput("No chess here.\n", command, "-").status()).isEqualTo(1);
        Run run = Run.plykit(command, pack("No chess here.\n"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("no games");
    }

    @Test
    void findKeepsTheLevel() throws IOException {
        Path found = folder.resolve("b.plyz");
        Run.plykit("find", pack(GAMES), "--white", "Ann", "-o", found);
        try (Archive archive = Archive.open(found)) {
            assertThat(archive.summary().level()).isEqualTo(Level.INDEXED);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.csv", "x.EPD", "x.jsonl.gz", "x.parquet"})
    void findWritesNoGamesUnderATablesName(String name) {
        Run run = Run.plykit("find", pack(GAMES), "-o", folder.resolve(name));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("plykit export");
        assertThat(folder.resolve(name)).doesNotExist();
    }
}
