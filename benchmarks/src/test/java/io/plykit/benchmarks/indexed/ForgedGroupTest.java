package io.plykit.benchmarks.indexed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForgedGroupTest {
    private static final String ORIGINAL = new String(ForgedGroup.PGN, ISO_8859_1);

    @Test
    void aGroupWithoutEditsIsSound() throws IOException {
        assertThat(ForgedGroup.read(new byte[0])).isTrue();
        assertThat(ForgedGroup.wholeText(new byte[0])).isEqualTo(ORIGINAL);
    }

    @Test
    void forgedStreamsCrashNoReaderAndNeverGiveAnotherWholeText() throws IOException {
        var random = new Random(1);
        var texts = new HashSet<String>();
        for (int round = 0; round < Integer.getInteger("forgeries", 1500); round++) {
            byte[] edits = new byte[3 + 3 * random.nextInt(3)];
            random.nextBytes(edits);
            ForgedGroup.read(edits);
            texts.add(ForgedGroup.wholeText(edits));
        }
        // Null is a refusal. An edit of a byte that printing does not use leaves the original.
        assertThat(texts).containsExactlyInAnyOrder(null, ORIGINAL);
    }
}
