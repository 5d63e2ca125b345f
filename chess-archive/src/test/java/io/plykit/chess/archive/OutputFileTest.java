package io.plykit.chess.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFileTest {
    @TempDir
    Path folder;

    private static Path withMode(Path file, String mode) throws IOException {
        return Files.setPosixFilePermissions(Files.writeString(file, "old"), PosixFilePermissions.fromString(mode));
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private static void write(OutputFile file, char content) throws IOException {
        try (file) {
            file.stream().write(content);
            file.commit();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rw-------, , rw-------",
        "rw-rw-r--, , rw-rw-r--",
        "rw-r--r-- rw-r-----, , rw-r-----",
        "rw-r--r--, rw-------, rw-------",
        "rw-------, rw-r--r--, rw-------",
        ", rw-r-----, rw-r-----"
    })
    void fromItsFirstByteAnOutputIsAsPrivateAsItsInputsAndWhatItReplaces(
            String inputModes, String oldMode, String expected, @TempDir Path elsewhere) throws IOException {
        var inputs = new ArrayList<Path>();
        for (String mode : inputModes == null ? new String[0] : inputModes.split(" ")) {
            inputs.add(withMode(elsewhere.resolve(mode), mode));
        }
        Path path = folder.resolve("out");
        try (OutputFile file = oldMode == null
                        ? OutputFile.create(path, inputs)
                        : OutputFile.replace(withMode(path, oldMode), inputs);
                Stream<Path> files = Files.list(folder)) {
            assertThat(modeOf(
                            files.filter(draft -> !draft.equals(path)).findAny().orElseThrow()))
                    .isEqualTo(expected);
            file.commit();
        }
        assertThat(modeOf(path)).isEqualTo(expected);
    }

    @Test
    void anArchiveThatAnAppendMakesFromAReadOnlyFileCanBeAppendedTo() throws IOException {
        Path path = folder.resolve("base.plyz");
        try (ArchiveWriter base = new Packer().appenderTo(path, List.of(withMode(folder.resolve("in"), "r--r-----")))) {
            base.finish();
        }
        assertThat(modeOf(path)).isEqualTo("rw-r-----");
    }

    @Test
    void aLinkIsWrittenThroughWhetherOrNotItsFileExists() throws IOException {
        Path real = Files.createDirectory(folder.resolve("disk")).resolve("real");
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("disk/real"));
        write(OutputFile.create(link), 'a');
        assertThat(real).hasContent("a");
        assertThatThrownBy(() -> OutputFile.create(link)).isInstanceOf(FileAlreadyExistsException.class);
        write(OutputFile.replace(link), 'b');
        assertThat(real).hasContent("b");
        assertThat(link).isSymbolicLink();
        assertThat(real.getParent().toFile().list()).containsExactly("real");
    }

    @Test
    void everyPathToStandardOutputIsKnown() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/stdout"));
        for (Path path : List.of(Path.of("/dev/stdout"), Path.of("/dev/fd/1"), link)) {
            assertThat(OutputFile.isStandardOutput(path)).isTrue();
        }
        assertThat(OutputFile.isStandardOutput(Path.of("/dev/stderr"))).isFalse();
        assertThat(OutputFile.isStandardOutput(folder.resolve("1"))).isFalse();
    }
}
