package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ExpectedTest {
    @Test
    void theMinimaxOfTheTestsAgreesWithTheReferenceTable() throws IOException {
        Path table = Path.of(System.getProperty("plykit.shared"), "data/tictactoe/verdicts.tsv");
        assumeTrue(Files.exists(table), "needs " + table);
        var reference = new TreeMap<String, String>();
        Files.readAllLines(table).forEach(line -> reference.put(line.substring(0, 9), line.substring(10)));
        assertThat(Expected.VERDICTS).hasSize(5478).isEqualTo(reference);
    }
}
