package io.plykit.cli.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.Packer;
import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes that are killed, run out of room, lose their reader, or meet at one archive. */
@Timeout(120)
class PackIT {
    private static final String GAME = "1. e4 e5 *\n";

    @TempDir
    Path folder;

    private Path archive;
    private final byte[] noise = new byte[8 << 20];

    @BeforeEach
    void pack() {
        archive = folder.resolve("a.plyz");
        Run.withInput(GAME, "pack", "-", "-o", archive);
        new Random(1).nextBytes(noise);
    }

    /** A process that has written several blocks, and is waiting for more input. */
    private Process halfway(String option) throws IOException, InterruptedException {
        Process process =
                Run.process("pack", "-", "-T", 1, "-o", archive, option).start();
        process.getOutputStream().write(noise);
        process.getOutputStream().flush();
        while (Arrays.stream(folder.toFile().listFiles()).noneMatch(file -> file.length() > 1 << 20)) {
            Thread.sleep(20);
        }
        return process;
    }

    /** Linux lists the processes that wait for a lock. Elsewhere, the process must at least not end soon. */
    private static void assertWaitsForALock(Process process) throws IOException, InterruptedException {
        Path locks = Path.of("/proc/locks");
        Pattern waiting = Pattern.compile("-> POSIX .* " + process.pid() + " ");
        boolean isListed = Files.exists(locks);
        do {
            assertThat(process.waitFor(isListed ? 20 : 2000, TimeUnit.MILLISECONDS))
                    .isFalse();
        } while (isListed && !waiting.matcher(Files.readString(locks)).find());
    }

    private String unpacked() {
        Run run = Run.plykit("unpack", archive, "-o", "-");
        assertThat(run.err()).isEmpty();
        return run.out();
    }

    @Test
    void aKilledPackHarmsNoArchiveAndTheNextClearsItsDraft() throws Exception {
        halfway("-f").destroyForcibly().waitFor();
        assertThat(unpacked()).isEqualTo(GAME);
        Run.withInput(GAME, "pack", "-", "-o", archive, "-f");
        assertThat(folder.toFile().list()).containsExactly("a.plyz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f", "--append"})
    void aTerminatedPackLeavesNothing(String option) throws Exception {
        Process process = halfway(option);
        process.toHandle().destroy();
        process.waitFor();
        assertThat(folder.toFile().list()).containsExactly("a.plyz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "indexed"})
    void aSecondAppendWaitsForAFirstThatIsThenKilled(String level) throws Exception {
        Run.withInput(GAME, "pack", "-", "-o", archive, "-f", "--level", level);
        Process first = halfway("--append");
        Process second = Run.process("pack", "-", "-o", archive, "--append").start();
        second.getOutputStream().write("1. d4 *".getBytes(UTF_8));
        second.getOutputStream().close();
        assertWaitsForALock(second);
        assertThat(unpacked()).isEqualTo(GAME);
        first.destroyForcibly();
        assertThat(second.waitFor()).isZero();
        assertThat(unpacked()).isEqualTo(GAME + "1. d4 *");
        assertThat(folder.toFile().list()).containsExactly("a.plyz");
    }

    /** The index is brought up to date after the commit, so the kill comes as soon as the new games can be seen. */
    @Test
    void anAppendThatIsKilledAtItsIndexLeavesRightAnswers(@TempDir Path elsewhere) throws Exception {
        Run.withInput(GAME, "pack", "-", "-o", archive, "-f", "--index");
        Path week = Files.writeString(elsewhere.resolve("week.pgn"), "1. d4 d5 2. c4 *\n\n".repeat(70_000));
        Process append = Run.process("pack", week, "-o", archive, "--append").start();
        while (append.isAlive()
                && Run.plykit("find", archive, "--count", "--no-index").out().equals("1\n")) {
            Thread.sleep(2);
        }
        append.destroyForcibly().waitFor();
        assertThat(Run.plykit("find", archive, "--count", "--moves", "d4").out())
                .isEqualTo("70000\n");

        Run.withInput("1. d4 *", "pack", "-", "-o", archive, "--append");
        Run count = Run.plykit("find", archive, "--count", "--moves", "d4");
        assertThat(count.out()).isEqualTo("70001\n");
        assertThat(count.err()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.plyz", "a.plyz.idx");
    }

    @Test
    void closingAHandleOnTheArchiveLetsNoOtherProcessIntoAnAppend() throws Exception {
        Process second;
        try (ArchiveWriter first = new Packer().appenderTo(archive)) {
            Archive.open(archive).close();
            Files.readAllBytes(archive);
            second = Run.process("pack", "-", "-o", archive, "--append").start();
            second.getOutputStream().write("1. d4 *".getBytes(UTF_8));
            second.getOutputStream().close();
            assertWaitsForALock(second);
            first.addGame("1. c4 *".getBytes(UTF_8));
            first.finish();
        }
        assertThat(second.waitFor()).isZero();
        assertThat(unpacked()).isEqualTo(GAME + "1. c4 *\n1. d4 *");
    }

    /** Under a name in another folder the hidden lock is another one, so only the archive's own lock is left. */
    @Test
    void plykitsOwnReadersKeepTheLockOnTheArchiveItself(@TempDir Path elsewhere) throws Exception {
        Path otherName = Files.createLink(elsewhere.resolve("b.plyz"), archive);
        Process second;
        try (ArchiveWriter first = new Packer().appenderTo(archive)) {
            Archive closed = Archive.open(archive);
            closed.close();
            assertThatThrownBy(() -> closed.game(1)).isInstanceOf(IOException.class);
            assertThat(Archive.isArchive(archive)).isTrue();
            assertThat(unpacked()).isEqualTo(GAME);
            second = Run.process("pack", "-", "-o", otherName, "--append").start();
            second.getOutputStream().write("1. d4 *".getBytes(UTF_8));
            second.getOutputStream().close();
            assertWaitsForALock(second);
            first.addGame("1. c4 *".getBytes(UTF_8));
            first.finish();
        }
        assertThat(second.waitFor()).isZero();
        assertThat(unpacked()).isEqualTo(GAME + "1. c4 *\n1. d4 *");
    }

    /** Runs a script in the folder, where "$@" is plykit, and returns all that it printed. */
    private String shell(String script) throws Exception {
        ProcessBuilder builder = Run.process().directory(folder.toFile()).redirectErrorStream(true);
        builder.command().addAll(0, List.of("bash", "-c", script, "bash"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    @Test
    void aPathToAnOpenFileIsWrittenWhereThatFileStands() throws Exception {
        assertThat(shell("echo old >all; \"$@\" unpack a.plyz -f -o /dev/stdout >>all;"
                        + " \"$@\" unpack a.plyz -f -o /dev/fd/3 3>>all; cat all"))
                .isEqualTo("old\n" + GAME + GAME);
    }

    @Test
    void namesBeyondAsciiWorkInTheCLocale() throws Exception {
        assertThat(shell("export LC_ALL=C; e=$'\\303\\251'; mkdir ${e}checs; cd ${e}checs; echo '1. e4 *' >parti$e.pgn;"
                        + " \"$@\" pack parti$e.pgn; ls; cd ..; rm -r ${e}checs"))
                .startsWith("partié.pgn.plyz: 1 game")
                .endsWith("partié.pgn\npartié.pgn.plyz\n");
    }

    @Test
    void anUnusableTemporaryFolderIsNamed() throws Exception {
        assertThat(shell("JAVA_OPTS=-Djava.io.tmpdir=missing \"$@\" unpack a.plyz -o x.zst; echo $?; ls -A"))
                .matches("plykit: .*temporary folder missing.*\n1\na.plyz\n");
    }

    @Test
    void runningOutOfRoomHarmsNoArchive(@TempDir Path elsewhere) throws Exception {
        Path input = Files.write(Files.writeString(elsewhere.resolve("noise"), GAME), noise, APPEND);
        for (String option : List.of("-f", "--append")) {
            ProcessBuilder limited = Run.process("pack", input, "-o", archive, option);
            limited.command().addAll(0, List.of("bash", "-c", "ulimit -f 4000; exec \"$@\"", "bash"));
            Process process = limited.start();
            assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                    .hasLineCount(1)
                    .contains("a.plyz: File too large");
            assertThat(process.waitFor()).isEqualTo(1);
            assertThat(unpacked()).isEqualTo(GAME);
            assertThat(folder.toFile().list()).containsExactly("a.plyz");
        }
    }

    @Test
    void anEditThatRunsOutOfRoomLeavesTheArchive() throws Exception {
        System.arraycopy(GAME.getBytes(UTF_8), 0, noise, 0, GAME.length());
        Run.withInput(noise, "pack", "-", "-o", archive, "-f");
        byte[] before = Files.readAllBytes(archive);
        ProcessBuilder limited = Run.process("edit", archive, "--set", "Site=x", "--in-place");
        limited.command().addAll(0, List.of("bash", "-c", "ulimit -f 4000; exec \"$@\"", "bash"));
        Process process = limited.start();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .hasLineCount(1)
                .contains("a.plyz: File too large");
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(archive).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("a.plyz");
    }

    @Test
    void aFullStandardOutputIsReportedOnce() throws Exception {
        assertThat(shell("\"$@\" unpack a.plyz -o - >/dev/full; echo $?")).matches("plykit: standard output: .*\n1\n");
    }

    @Test
    void aClosedPipeEndsUnpackQuietly() throws Exception {
        Files.delete(archive);
        Run.withInput(noise, "pack", "-", "-o", archive);
        Process process = Run.process("unpack", archive, "-o", "-").start();
        assertThat(process.getInputStream().read()).isEqualTo(noise[0] & 255);
        process.getInputStream().close();
        assertThat(process.getErrorStream().readAllBytes()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    /** The edit reads its replacements from a pipe, and so waits there with its lock and its draft. */
    @Test
    void anAppendWaitsForAnEditThatIsThenKilled() throws Exception {
        Process edit = Run.process("edit", archive, "--replace-with", "-", "--in-place")
                .start();
        while (Arrays.stream(folder.toFile().list()).noneMatch(name -> name.endsWith(".part"))) {
            Thread.sleep(20);
        }
        Process append = Run.process("pack", "-", "-o", archive, "--append").start();
        append.getOutputStream().write("1. d4 *".getBytes(UTF_8));
        append.getOutputStream().close();
        assertWaitsForALock(append);

        edit.destroyForcibly();
        assertThat(append.waitFor()).isZero();
        assertThat(unpacked()).isEqualTo(GAME + "1. d4 *");
        assertThat(Run.plykit("edit", archive, "--compact", "--in-place").status())
                .isZero();
        assertThat(folder.toFile().list()).containsExactly("a.plyz");
    }
}
