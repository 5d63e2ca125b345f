package io.plykit.cli.ttt;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TttProofTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "X-O------|a.proof|X3|X|3, also covered by the proof",
                "XX-OO-X--|a.proof.zst|O1|O|1, also covered by the proof",
                "XXXOO----|a.gz|X0|X|0, also covered by the proof",
                "---------|a.xz|D|D|none to cover in a draw"
            })
    void whatSolveWritesIsChecked(String board, String name, String verdict, String value, String moves) {
        Run solve = Run.plykit("ttt", "solve", board, "--proof", folder.resolve(name));
        assertThat(solve.out()).as(solve.err()).startsWith(verdict + "\t");
        assertThat(solve.status()).isZero();
        Run check = Run.plykit("ttt", "check", folder.resolve(name));
        assertThat(check.out())
                .as(check.err())
                .isEqualTo("shape: 3,3,3\nboard: " + board + "\nvalue: " + value + "\nmoves: " + moves + "\n");
        assertThat(check.status()).isZero();
    }

    @Test
    void aProvedWinnerIsAnAnswerWithoutItsNumberOfMoves() {
        Path file = folder.resolve("a.proof");
        String board = "---------/---OX----/---------/---------";
        Run solve = Run.plykit("ttt", "solve", "--rows", 4, "--cols", 9, "--k", 4, "--winner", "--proof", file, board);
        assertThat(solve.out()).as(solve.err()).matches("X\t\\d,\\d( \\d,\\d \\d,\\d)+\n");
        assertThat(solve.err()).matches("plykit: X wins in \\d+ to \\d+ moves\n");
        assertThat(solve.status()).isZero();
        assertThat(Run.plykit("ttt", "check", file).out()).endsWith("value: X\nmoves: not covered by the proof\n");
    }

    @Test
    void aProofGoesThroughAPipe() {
        Run solve = Run.plykit("ttt", "solve", "--size", "4", "--proof", "-");
        assertThat(solve.err()).startsWith("D\t");
        assertThat(Run.withInput(solve.bytes(), "ttt", "check", "-").out()).contains("value: D");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.proof", "a.proof.gz"})
    void aCutProofIsRefused(String name) throws IOException {
        Path file = folder.resolve(name);
        Run.plykit("ttt", "solve", "--size", "5", "--k", "4", "--proof", file);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
        Run check = Run.plykit("ttt", "check", file);
        assertThat(check.err())
                .containsPattern(name + "(: step \\d+ fails| is cut short)")
                .hasLineCount(1);
        assertThat(check.out()).isEmpty();
        assertThat(check.status()).isEqualTo(1);
    }

    @Test
    void aFileIsReplacedOnlyByForceAndOnlyByAWholeProof() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "mine");
        assertThat(Run.plykit("ttt", "solve", "--proof", file).err()).contains("already exists");
        Run late = Run.plykit("ttt", "solve", "--size", "9", "--k", "5", "--timeout", "0.05", "-f", "--proof", file);
        assertThat(late.err()).contains("there is no proof");
        assertThat(late.status()).isEqualTo(1);
        assertThat(Run.plykit("ttt", "check", file).err()).contains("the heading fails");
        assertThat(file).hasContent("mine");
        assertThat(Run.plykit("ttt", "solve", "-f", "--proof", file).status()).isZero();
        assertThat(file).content().startsWith("plykit proof 1\n");
    }
}
