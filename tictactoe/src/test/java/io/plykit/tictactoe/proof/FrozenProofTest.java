package io.plykit.tictactoe.proof;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Proofs that release c574373 wrote, with every kind of step and value. Never write these files again. */
class FrozenProofTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "draw-11x11|11,11,9|D|53f29fbd",
                "draw-3x3|3,3,3|D|5ec751ae",
                "draw-5x4|5,4,4|D|64bc16c1",
                "draw-6x6|6,6,5|D|f60f2621",
                "draw-o-to-move|3,3,3|D|f92e8634",
                "o-wins|3,3,3|O1|1ac6cffd",
                "win-16x8|16,8,3|X3|b76edadf",
                "win-4x3|4,3,3|X4|7e5bb493",
                "win-6x6|6,6,4|X6|e51cbaf0",
                "winner-only|6,6,4|X|3720ff71",
                "x-has-won|3,3,3|X0|8d4db91d",
                "x-wins-o-to-move|3,3,3|X2|bb1bf609"
            })
    void aReleasedProofStillChecks(String name, String shape, String verdict, String checksum) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("c574373/" + name + ".proof")) {
            String text = new String(in.readAllBytes(), US_ASCII);
            assertThat(text).endsWith("end " + checksum + "\n");
            Proof proof = ProofText.check(text);
            assertThat(proof.shape()).isEqualTo(shape);
            assertThat(ProofText.verdict(proof)).isEqualTo(verdict);
        }
    }
}
