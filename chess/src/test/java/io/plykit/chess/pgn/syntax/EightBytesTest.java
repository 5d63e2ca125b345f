package io.plykit.chess.pgn.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EightBytesTest {
    @Test
    void eightBytesAtOnceAgreeWithOneAtATime() {
        var random = new Random(1);
        byte[] bytes = new byte[8];
        for (int i = 0; i < 20_000; i++) {
            random.nextBytes(bytes);
            int least = random.nextInt(128);
            int most = random.nextInt(least, 128);
            int first = 0;
            while (first < 8 && (bytes[first] < least || bytes[first] > most)) {
                first++;
            }
            long marks = EightBytes.within(EightBytes.get(bytes, 0), least, most);
            assertThat(EightBytes.before(marks)).isEqualTo(first);
            assertThat(marks & EightBytes.mask(first)).isZero();
            assertThat(Long.bitCount(EightBytes.mask(first))).isEqualTo(8 * first);
        }
    }
}
