package io.plykit.chess.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.junit.jupiter.api.Test;

class ArrowTest {
    @Test
    void arrowsReaderGivesBackValuesListsAndNulls() throws IOException {
        String games = """
                [White "Réti"]
                [WhiteElo "2500"]
                [UTCDate "1970.01.03"]

                1. e4 {[%clk 0:00:59.5]} c5 *

                1. e4 e4 *

                1. d4 *
                """;
        Exporter exporter =
                new Exporter(Format.ARROW).withColumns("game", "White", "uci", "clock", "WhiteElo", "UTCDate");
        byte[] stream = Exports.bytes(exporter, Query.all(), games.getBytes(UTF_8));
        try (var memory = new RootAllocator();
                var reader = new ArrowStreamReader(new ByteArrayInputStream(stream), memory)) {
            assertThat(reader.loadNextBatch()).isTrue();
            VectorSchemaRoot batch = reader.getVectorSchemaRoot();
            assertThat(batch.getFieldVectors())
                    .map(column -> cells(column, 0, batch.getRowCount()).toString())
                    .containsExactly(
                            "[1, 2, 3]",
                            "[Réti, null, null]",
                            "[[e2e4, c7c5], null, [d2d4]]",
                            "[[59.5, null], null, [null]]",
                            "[2500, null, null]",
                            "[2, null, null]");
            assertThat(reader.loadNextBatch()).isFalse();
        }
    }

    private static List<Object> cells(FieldVector vector, int from, int to) {
        var cells = new ArrayList<Object>();
        for (int at = from; at < to; at++) {
            cells.add(
                    vector instanceof ListVector lists && !lists.isNull(at)
                            ? cells(lists.getDataVector(), lists.getElementStartIndex(at), lists.getElementEndIndex(at))
                            : vector.getObject(at));
        }
        return cells;
    }
}
