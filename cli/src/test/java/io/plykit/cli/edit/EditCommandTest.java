package io.plykit.cli.edit;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditCommandTest {
    private static final String ANN = "[White \"Ann\"]\n\n1. e4 {good} e5 *\n\n";
    private static final String BOB = "[White \"Bob\"]\n\n1. d4 *\n\n";
    private static final String BROKEN = "[White \"Cy\"]\n\n1. d4 {bad} Ke3 *\n\n";

    @TempDir
    Path folder;

    private Path archive;

    @BeforeEach
    void pack() {
        archive = folder.resolve("a.plyz");
        Run.withInput(ANN + BOB + BROKEN, "pack", "-", "-o", archive, "--level", "indexed");
    }

    private Run edit(String arguments) {
        return Run.plykit(Stream.concat(Stream.of("edit", archive), Stream.of(arguments.split(" ")))
                .toArray());
    }

    private static String unpacked(Path archive) {
        return Run.plykit("unpack", archive, "-o", "-").out();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --delete --in-place                           | needs a filter
            --delete --sort newest --in-place             | needs a filter
            --delete --unique --plies 1.. --in-place      | first copy
            --games 1 --delete --unset White --in-place   | no other action
            --games 1 --in-place                          | name an action
            --games 1 --delete                            | give one of
            --games 1 --delete --in-place -o b.plyz       | give one of
            --games 1 --delete -o b.pgn                   | writes an archive
            --set Site --in-place                         | TAG=VALUE
            --set A"]=b --in-place                        | a tag's name
            --set Result=won --in-place                   | 1/2-1/2
            --set Site=\u0416 --encoding latin1 --in-place | cannot write
            --rename-player Ann= --in-place               | two names
            --strip jokes --in-place                      | none of comments
            """)
    void badUsageChangesNothing(String arguments, String message) {
        Run run = edit(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(unpacked(archive)).isEqualTo(ANN + BOB + BROKEN);
    }

    @Test
    void deletingSaysHowManyAndThatNumbersHaveMoved() {
        assertThat(edit("--player Bob --delete --in-place").err())
                .contains("deleted 1 game", "after game 2 have moved");
        assertThat(edit("--unreadable --delete --in-place").err())
                .contains("deleted 1 game")
                .doesNotContain("moved");
        assertThat(unpacked(archive)).isEqualTo(ANN);
    }

    @Test
    void aDryRunShowsTheCountAndTheChanges() {
        assertThat(edit("--rename-player Bob=Rob --dry-run").out())
                .isEqualTo("would change 1 game\ngame 2\n- [White \"Bob\"]\n+ [White \"Rob\"]\n");
        assertThat(edit("--games 1 --delete --in-place --dry-run").out()).startsWith("would delete 1 game\n");
        assertThat(unpacked(archive)).isEqualTo(ANN + BOB + BROKEN);
    }

    @Test
    void aNewArchiveIsCleanedAndReplacesAFileOnlyWithForce() {
        Path output = folder.resolve("b.plyz");
        assertThat(edit("--strip comments -o " + output).err()).contains("changed 1 game", "1 game could not be read");
        assertThat(unpacked(output)).isEqualTo(ANN.replace("{good} ", "") + BOB + BROKEN);
        assertThat(edit("--compact -o " + output).err()).contains("already exists");
        assertThat(edit("--compact -f -o " + archive).err()).contains("would be the input");
        assertThat(edit("--compact -f -o " + output).status()).isZero();
        assertThat(unpacked(output)).isEqualTo(unpacked(archive));
    }

    @Test
    void whatFindPrintedCanBeCorrectedAndPutBack() {
        String corrected = Run.plykit("find", archive, "--games", "1,3").out().replace("Ke3", "d5");
        Run run = Run.withInput(corrected, "edit", archive, "--games", "1,3", "--replace-with", "-", "--in-place");
        assertThat(run.err()).contains("changed 1 game");
        assertThat(unpacked(archive)).isEqualTo(ANN + BOB + BROKEN.replace("Ke3", "d5"));
    }

    @Test
    void pgnIsRefusedWithTheWayToAnArchive() throws IOException {
        Path pgn = Files.writeString(folder.resolve("a.pgn"), ANN);
        Run run = Run.plykit("edit", pgn, "--unset", "White", "--in-place");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("plykit pack");
        assertThat(pgn).hasContent(ANN);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theResultHasAnIndexThatIsUpToDate(boolean inPlace) {
        Run.plykit("index", archive);
        Path result = inPlace ? archive : folder.resolve("b.plyz");
        edit("--rename-player Bob=Rob " + (inPlace ? "--in-place" : "-o " + result));

        assertThat(Path.of(result + ".idx")).exists();
        Run search = Run.plykit("find", result, "--white", "Rob", "--moves", "d4", "--count");
        assertThat(search.out()).isEqualTo("1\n");
        assertThat(search.err()).doesNotContain("index", ".idx");
    }
}
