package io.plykit.cli.archive;

import static io.plykit.cli.archive.PackCommandTest.assertFails;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.plykit.cli.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people have them, and the slips that must not cost them games. */
class InputsAndOutputsTest {
    private static final String GAME = "[White \"Hübner\"]\n\n1. e4 e5";
    private static final String OTHER = "1. d4 d5 0-1";

    @TempDir
    Path folder;

    private Path pgn;
    private Path base;

    @BeforeEach
    void pack() throws IOException {
        pgn = Files.writeString(folder.resolve("x.pgn"), GAME);
        base = folder.resolve("base.plyz");
        Run.plykit("pack", pgn, "-o", base);
    }

    private Path zip(String text) throws IOException {
        Path path = folder.resolve("week.zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(path))) {
            zip.putNextEntry(new ZipEntry("WEEK.PGN"));
            zip.write(text.getBytes(UTF_8));
        }
        return path;
    }

    private static String unpacked(Path archive) {
        return Run.plykit("unpack", archive, "-o", "-").out();
    }

    @Test
    void severalInputsGoInTogetherOrNotAtAll() throws IOException {
        Path zip = zip(OTHER);
        assertThat(Run.plykit("pack", zip, pgn, "-o", base, "--append").err()).contains("added 2 games");
        assertThat(unpacked(base)).isEqualTo(GAME + OTHER + GAME);

        byte[] before = Files.readAllBytes(base);
        Path cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(zip), 60));
        for (String option : List.of("--append", "-f")) {
            assertFails(Run.plykit("pack", pgn, cut, "-o", base, option), 1, "cut.zip is cut short");
            assertFails(Run.plykit("pack", pgn, base, "-o", base, option), 1, "would be the input");
        }
        Path page = Files.writeString(folder.resolve("404.pgn"), "<html>Not found</html>");
        assertFails(Run.plykit("pack", pgn, page, "-o", base, "--append"), 1, "404.pgn has no games");
        assertFails(Run.plykit("pack", pgn, zip), 2, "name it with -o");
        assertThat(base).hasBinaryContent(before);
    }

    @Test
    void forceNeverPutsNothingInThePlaceOfGames() throws IOException {
        byte[] before = Files.readAllBytes(base);
        for (String input : List.of("", "<html>Not found</html>")) {
            assertFails(Run.withInput(input, "pack", "-", "-o", base, "-f"), 1, "left as it was");
        }
        assertThat(base).hasBinaryContent(before);

        byte[] empty = Run.withInput("", "pack", "-").bytes();
        assertFails(Run.withInput(empty, "unpack", "-", "-o", pgn, "-f"), 1, "left as it was");
        before[60] ^= 1;
        assertFails(Run.withInput(before, "unpack", "-", "--salvage", "-o", pgn, "-f"), 1, "no game was recovered");
        assertThat(pgn).hasContent(GAME);
    }

    @ParameterizedTest
    @CsvSource({"x.pgn.gz, gz", "x.pgn.zst, zstd", "X.PGN.XZ, xz", "x.bz2, bzip2"})
    void anOutputIsCompressedAsItsNameSays(String name, String format) throws IOException {
        Path out = folder.resolve(name);
        assertThat(Run.plykit("unpack", base, "-o", out).status()).isZero();
        try (InputStream in =
                new CompressorStreamFactory().createCompressorInputStream(format, Files.newInputStream(out))) {
            assertThat(in).hasBinaryContent(GAME.getBytes(UTF_8));
        }
    }

    @Test
    void anOutputMayBeAZipOrAnArchive() throws IOException {
        Run.plykit("unpack", base, "-o", folder.resolve("out.zip"));
        try (var zip = new ZipInputStream(Files.newInputStream(folder.resolve("out.zip")))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("out.pgn");
            assertThat(zip.readAllBytes()).isEqualTo(GAME.getBytes(UTF_8));
        }
        Run.plykit("unpack", base, "--salvage", "-o", folder.resolve("out.plyz"));
        assertThat(folder.resolve("out.plyz")).hasSameBinaryContentAs(base);
    }

    @Test
    void anOutputThatNamesAFolderIsAnErrorEvenIfItIsMissing() {
        assertFails(Run.plykit("unpack", base, "-o", folder + "/missing/"), 1, "is a folder");
        assertFails(Run.plykit("pack", pgn, "-o", folder + "/missing/", "--append"), 1, "is a folder");
        assertThat(folder.resolve("missing")).doesNotExist();
    }

    @Test
    void aPrivateFileStaysPrivate() throws IOException {
        var mode = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(pgn, mode);
        Run.plykit("pack", pgn);
        Files.delete(pgn);
        Run.plykit("unpack", pgn + ".plyz");
        assertThat(Files.getPosixFilePermissions(pgn)).isEqualTo(mode);
        assertThat(Run.plykit("unpack", base, "-o", pgn, "-f").status()).isZero();
        assertThat(Files.getPosixFilePermissions(pgn)).isEqualTo(mode);
    }

    @Test
    void utf16IsConvertedOnlyWhenItIsNamed() {
        byte[] text = GAME.getBytes(UTF_16);
        Run kept = Run.withInput(text, "pack", "-");
        assertThat(kept.err()).contains("--from-encoding");
        assertThat(Run.withInput(kept.bytes(), "unpack", "-").bytes()).isEqualTo(text);
        assertFails(Run.withInput(text, "pack", "-", "-o", base, "--append"), 1, "--from-encoding");
        Run.withInput(text, "pack", "-", "-o", base, "--append", "--from-encoding", "utf-16");
        assertThat(unpacked(base)).isEqualTo(GAME + GAME);
        assertFails(Run.plykit("pack", pgn, "--from-encoding", "klingon"), 2, "--from-encoding");
    }

    @Test
    void bytesAfterTheEndAreReportedByEveryCommand() throws IOException {
        Run.plykit("pack", pgn, "-o", base, "--append");
        Files.writeString(base, OTHER, APPEND);
        assertFails(Run.plykit("verify", base), 1, "other bytes after the archive's end");
        assertFails(Run.withInput(Files.readAllBytes(base), "verify", "-"), 1, "other bytes after the archive's end");
        assertFails(Run.plykit("pack", pgn, "-o", base, "--append"), 1, "would erase them");
        assertFails(Run.plykit("unpack", base, "--salvage", "-o", "-"), 1, "damaged");
        assertFails(Run.plykit("info", base), 0, "were left out");
        assertFails(Run.plykit("pack", base, "-o", folder.resolve("new.plyz")), 0, "were left out");
    }

    @Test
    void infoGivesTheSameForAPipedArchiveAndTheColumnsOfAnIndexedOne() throws IOException {
        Path indexed = folder.resolve("indexed.plyz");
        Run.plykit("pack", base, "-o", indexed, "--level", "indexed");
        for (Path archive : List.of(base, indexed)) {
            assertThat(Run.withInput(Files.readAllBytes(archive), "info", "-").out())
                    .contains("games: 1")
                    .isEqualTo(Run.plykit("info", archive).out());
        }
        JsonNode info = new ObjectMapper()
                .readTree(Run.plykit("info", indexed, "--json").out());
        assertThat(info.get("level").asText()).isEqualTo("indexed");
        assertThat(info.get("columns").valueStream().mapToLong(JsonNode::asLong).sum())
                .isEqualTo(
                        Files.size(indexed) - info.get("bytes").get("framing").asLong());
    }

    @Test
    void infoSaysOnceWhatTheReaderLeftOut() {
        Run info = Run.withInput("1. e4 (1. d4 d4) e5 *\n\n".repeat(3), "info", "-");
        assertThat(info.err()).hasLineCount(1).contains("game 1:", "variation", "2 games more");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f", "--append", "-T1"})
    void aNewFileIsSyncedAndThenItsFolder(String option, @TempDir Path empty) throws IOException {
        Path events = folder.resolve("events.jfr");
        try (var recording = new Recording()) {
            recording.enable("jdk.FileForce").withThreshold(Duration.ZERO);
            recording.start();
            Run.withInput("1. e4 *", "pack", "-", "-o", empty.resolve("a.plyz"), option);
            recording.dump(events);
        }
        String realFolder = empty.toRealPath().toString();
        assertThat(RecordingFile.readAllEvents(events).stream()
                        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                        .map(event -> event.getString("path"))
                        .filter(synced -> synced != null && synced.startsWith(realFolder)))
                .satisfiesExactly(
                        draft -> assertThat(draft).endsWith(".part"),
                        last -> assertThat(last).isEqualTo(realFolder));
    }
}
