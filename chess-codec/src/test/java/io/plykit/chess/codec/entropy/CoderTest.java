package io.plykit.chess.codec.entropy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoderTest {
    /** Codes a seeded series of symbols of every kind, and returns what the coder returned. */
    private static List<Long> run(Coder coder, int seed) {
        var random = new Random(seed);
        var values = new ArrayList<Long>();
        long[] weights = {0, 1, 1L << 20, (1L << 39) - 1, 1L << 39};
        for (int i = random.nextInt(60); i > 0; i--) {
            long drawn = random.nextLong() >>> 1;
            long given = coder.decodes() ? 0 : drawn;
            values.add(
                    switch (random.nextInt(5)) {
                        case 0 -> (long) coder.bit((int) given & 1, 1 + random.nextInt(Coder.ONE - 1));
                        case 1 -> coder.uniform(given % 1000, 1000);
                        case 2 -> (long) coder.choose((int) given & 3, weights, 4);
                        case 3 -> coder.bits(given, 63);
                        default -> coder.gamma(given >>> (24 + random.nextInt(40)));
                    });
        }
        return values;
    }

    @Test
    void whatIsWrittenIsReadInLessThanAByteMoreThanItsInformation() {
        for (int seed = 0; seed < 3000; seed++) {
            var encoder = new Encoder();
            List<Long> written = run(encoder, seed);
            double bits = encoder.bitsSpent();
            byte[] bytes = encoder.finish();
            var decoder = new Decoder(bytes);
            assertThat(run(decoder, seed)).isEqualTo(written);
            decoder.finish();
            assertThat(8.0 * bytes.length).isCloseTo(bits, within(8.0));
        }
    }

    @Test
    void frequenciesLearnEachContextToWithinAPercentOfItsEntropy() {
        // A context's own symbol comes half of the time, and two others a quarter each: 1.5 bits.
        int[] steps = new Random(1).ints(60_000, 0, 4).map(step -> step % 3).toArray();
        var encoder = new Encoder();
        var writing = new Frequencies(2, 3, 16, 8);
        for (int i = 0; i < steps.length; i++) {
            writing.code(encoder, i % 2, i % 3, i % 6 + steps[i]);
        }
        byte[] bytes = encoder.finish();
        assertThat(8.0 * bytes.length / steps.length).isCloseTo(1.5, within(0.015));
        var decoder = new Decoder(bytes);
        var reading = new Frequencies(2, 3, 16, 8);
        for (int i = 0; i < steps.length; i++) {
            assertThat(reading.code(decoder, i % 2, i % 3, 0)).isEqualTo(i % 6 + steps[i]);
        }
    }

    @Test
    void theIntegerTablesAgreeWithFloatingPoint() {
        for (int logit = -Logits.MOST; logit <= Logits.MOST; logit++) {
            double exact = Coder.ONE / (1 + Math.pow(2, -logit / 128.0));
            assertThat((double) Logits.chance(logit)).isCloseTo(exact, within(1.0));
        }
    }
}
