package io.plykit.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerftTest {
    /** Counts above this are left out. {@code -Dperft.nodes=…} raises it. */
    private static final long MOST_NODES = Long.getLong("perft.nodes", 1_000_000);

    @Test
    void theStartHasThePublishedCounts() {
        long[] counts = {1, 20, 400, 8_902, 197_281, 4_865_609};
        for (int depth = 0; depth < counts.length; depth++) {
            assertThat(Position.start().perft(depth)).isEqualTo(counts[depth]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ethereal-standard", "ethereal-fischer", "shakmaty-tricky"})
    void otherProgramsCountTheSame(String name) throws IOException {
        Path table = Path.of(System.getProperty("plykit.shared"), "data/perft", name + ".epd");
        assumeTrue(Files.exists(table), "the shared perft tables are absent");
        int checked = 0;
        for (String line : Files.readAllLines(table)) {
            String[] fields = line.split(";");
            Position position = Position.fromFen(fields[0]);
            for (int i = 1; i < fields.length; i++) {
                String[] entry = fields[i].strip().split(" ");
                long count = Long.parseLong(entry[1]);
                if (count <= MOST_NODES) {
                    assertThat(position.perft(Integer.parseInt(entry[0].substring(1))))
                            .as("%s at %s", fields[0], entry[0])
                            .isEqualTo(count);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(50);
    }
}
