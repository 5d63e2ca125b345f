package io.plykit.benchmarks.indexed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForgedGroupTest {
    @Test
    void aGroupWithoutEditsIsSound() throws IOException {
        assertThat(ForgedGroup.read(new byte[0])).isTrue();
    }

    @Test
    void forgedStreamsGiveOtherGamesOrAReportOfDamage() throws IOException {
        var random = new Random(1);
        int rounds = Integer.getInteger("forgeries", 1500);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] edits = new byte[3 + 3 * random.nextInt(3)];
            random.nextBytes(edits);
            refused += ForgedGroup.read(edits) ? 0 : 1;
        }
        assertThat(refused).isBetween(rounds / 10, rounds - 1);
    }
}
