package io.plykit.cli.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Unpacker;
import io.plykit.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands pack, unpack, verify and info. */
class PackCommandTest {
    private static final String FIRST = "[White \"A\"]\n\n1. e4 e5 *\n\n";
    private static final String GAMES = FIRST + "[White \"B\"]\n\n1. e5 *\n\n[White \"C\"]\n\n1. d4 1-0";

    @TempDir
    Path folder;

    private Path pgn;
    private Path archive;

    @BeforeEach
    void write() throws IOException {
        pgn = Files.writeString(folder.resolve("x.pgn"), GAMES);
        archive = folder.resolve("x.pgn.plyz");
    }

    static void assertFails(Run run, int status, String message) {
        assertThat(run.err()).contains(message).doesNotContain("Exception");
        assertThat(run.err().lines().count()).isBetween(1L, 2L);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void packNamesItsOutputAndReportsAndUnpackGivesTheFileBack() throws IOException {
        Run packed = Run.plykit("pack", pgn);
        assertThat(packed.status()).isZero();
        assertThat(packed.err())
                .contains("1 game could not be read", "3 games", "bytes per game")
                .doesNotContain("as text");
        assertFails(Run.plykit("unpack", archive), 1, "already exists; -f overwrites it");
        Files.delete(pgn);
        assertThat(Run.plykit("unpack", archive).status()).isZero();
        assertThat(pgn).hasContent(GAMES);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("x.pgn", "x.pgn.plyz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"best", "indexed"})
    void standardInputGoesToStandardOutputAsTheSameArchive(String level) throws IOException {
        byte[] piped = Run.withInput(GAMES, "pack", "-", "--level", level).bytes();
        Run.plykit("pack", pgn, "--level", level, "-T", 1);
        assertThat(archive).hasBinaryContent(piped);
        assertThat(Run.withInput(piped, "unpack", "-").out()).isEqualTo(GAMES);
        assertThat(Run.withInput(piped, "unpack", "-", "--games", "1").out()).isEqualTo(FIRST);
    }

    @Test
    void theOutputIsNeverTheInput() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), pgn);
        assertFails(Run.plykit("pack", pgn, "-f", "-o", link), 1, "would be the input");
        Run.plykit("pack", pgn);
        assertFails(Run.plykit("pack", archive, "-f"), 1, "would be the input");
        assertFails(Run.plykit("pack", archive, "--append"), 1, "would be the input");
        assertThat(pgn).hasContent(GAMES);
    }

    @Test
    void compressedInputIsDecodedAndACutOneLeavesNoArchive() throws IOException {
        Path zipped = folder.resolve("x.pgn.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            out.write(GAMES.getBytes(UTF_8));
        }
        Run.plykit("pack", zipped);
        assertThat(Run.plykit("verify", archive, "--against", pgn).status()).isZero();
        Files.write(zipped, Arrays.copyOf(Files.readAllBytes(zipped), 40));
        assertFails(Run.plykit("pack", zipped, "-f"), 1, "x.pgn.gz is cut short");
        assertThat(Run.plykit("unpack", archive, "-o", "-").out()).isEqualTo(GAMES);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void aFileWithoutGamesIsKeptAndSaidToHaveNone() {
        Run packed = Run.withInput("\0\1 not chess", "pack", "-");
        assertThat(packed.err()).contains("no games found");
        assertThat(Run.withInput(packed.bytes(), "unpack", "-").out()).isEqualTo("\0\1 not chess");
    }

    @Test
    void infoCountsAFileAndItsArchiveAlike() {
        String counts = "{\"games\":3,\"plies\":3,\"unreadableGames\":1";
        Run plain = Run.plykit("info", pgn, "--json");
        assertThat(plain.out()).isEqualTo(counts + "}\n");
        assertThat(plain.err()).contains("game 2, line 7: illegal move e5");
        Run.plykit("pack", pgn);
        assertThat(Run.plykit("info", archive, "--json").out())
                .startsWith(counts)
                .contains("\"level\":\"fast\"", "\"clocks\":0");
    }

    @Test
    void appendedGamesKeepTheirNumbersWithoutALastNewline() {
        Run.plykit("pack", pgn);
        assertThat(Run.plykit("pack", pgn, "--append", "--level", "best").err()).contains("keeps its level, fast");
        assertThat(Run.plykit("unpack", archive, "--games", "4-").out()).isEqualTo(GAMES);
        assertFails(Run.plykit("unpack", archive, "--games", "2-7"), 1, "has 6 games");
        assertFails(Run.plykit("unpack", archive, "--games", "3-2"), 2, "--games takes");
        assertFails(Run.plykit("verify", archive, "--against", pgn), 1, "at byte " + (GAMES.length() + 1));
        assertFails(Run.withInput(GAMES, "pack", "-", "-o", pgn, "--append"), 1, "not a plykit archive");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "indexed"})
    void damageNamesTheBlockLeavesNoOutputAndCanBeSalvaged(String level) throws IOException {
        Run.plykit("pack", pgn, "--level", level);
        Run.withInput(FIRST, "pack", "-", "-o", archive, "--append");
        byte[] bytes = Files.readAllBytes(archive);
        bytes[60] ^= 1;
        Files.write(archive, bytes);
        Path out = folder.resolve("out");
        assertFails(Run.plykit("unpack", archive, "-o", out), 1, "block 1 (games 1 to 3) is damaged");
        assertFails(Run.plykit("verify", archive), 1, "block 1");
        assertThat(out).doesNotExist();
        assertFails(Run.plykit("unpack", archive, "-o", out, "--salvage"), 1, "lost games 1-3");
        assertThat(out).hasContent(FIRST);
    }

    @Test
    void wrongFilesAreNamed() {
        assertFails(Run.plykit("unpack", pgn), 1, "x.pgn: this is not a plykit archive");
        assertFails(Run.plykit("pack", folder.resolve("none.pgn")), 1, "none.pgn: no such file");
        assertFails(Run.plykit("pack", folder), 1, "is a folder");
        assertFails(Run.plykit("pack", pgn, "--level", "worst"), 2, "--level");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.plyz", "a.plyz.gz"})
    void anArchiveMadeFromArchivesKeepsTheirLevel(String name) throws IOException {
        Path week = Files.writeString(folder.resolve("week.pgn"), "1. d4 *\n");
        Path base = folder.resolve(name);
        Run.withInput("1. e4 *\n", "pack", "-", "-o", base, "--level", "indexed");

        assertThat(levelOf(Run.plykit("pack", week, base, "-o", "-"))).isEqualTo(Level.INDEXED);
        assertThat(levelOf(Run.withInput(Files.readAllBytes(base), "pack", "-")))
                .isEqualTo(Level.INDEXED);
        assertThat(levelOf(Run.plykit("pack", base, "-o", "-", "--level", "fast")))
                .isEqualTo(Level.FAST);
        assertThat(levelOf(Run.plykit("pack", week, "-o", "-"))).isEqualTo(Level.FAST);
    }

    private static Level levelOf(Run packed) throws IOException {
        return new Unpacker()
                .unpack(new ByteArrayInputStream(packed.bytes()), OutputStream.nullOutputStream())
                .level();
    }

    @Test
    void anAppendSaysOnceThatTagsAreNotUtf8() {
        Path base = folder.resolve("base.plyz");
        String games = "1. e4 {\u00e9} *\n\n" + "[White \"M\u00fcller\"]\n\n1. e4 *\n\n".repeat(2);
        assertThat(Run.withInput(games, "pack", "-", "-o", base, "--append").err())
                .doesNotContain("UTF-8");

        byte[] latin1 = games.getBytes(ISO_8859_1);
        assertThat(Run.withInput(latin1, "pack", "-", "-o", base, "--append").err())
                .containsOnlyOnce("game 5 are not UTF-8")
                .contains("--from-encoding");
        assertThat(Run.withInput(latin1, "pack", "-", "-o", base, "--append", "--from-encoding", "latin1")
                        .err())
                .doesNotContain("UTF-8");
    }
}
