package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.ScanSettings;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistinctPositionsTest {
    /** Lists the cells of all rows, which are numbers. */
    static final class Cells implements RowWriter {
        final List<Number> all = new ArrayList<>();

        @Override
        public long encodedBytes(long rowBytes) {
            return rowBytes;
        }

        @Override
        public Chunk encode(Rows rows) throws IOException {
            var cells = new ArrayList<Number>();
            rows.writeTo((RowSink) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {RowSink.class},
                    (sink, method, values) -> values != null && cells.add((Number) values[0])));
            return () -> all.addAll(cells);
        }

        @Override
        public List<String> finish() {
            return List.of();
        }
    }

    /** With the least memory, the positions outgrow it about halfway. The games come from a pipe. */
    @ParameterizedTest
    @ValueSource(longs = {0, Long.MAX_VALUE})
    void theFirstRowOfEachPositionIsKeptInOnePassOrTwo(long memory) throws IOException {
        var random = new Random(1);
        var pgn = new StringBuilder();
        var seen = new HashSet<String>();
        var expected = new ArrayList<Number>();
        for (long number = 1; number <= 1500; number++) {
            Game game = Game.start();
            for (int ply = 0; ply < 10; ply++) {
                if (ply >= 2 && seen.add(game.position().fen().replaceAll(" \\d+ \\d+$", ""))) {
                    expected.addAll(List.of(number, ply));
                }
                List<Move> moves = game.position().legalMoves();
                Move move = moves.get(random.nextInt(Math.min(7, moves.size())));
                pgn.append(ply == 0 ? "1. " : "")
                        .append(game.position().san(move))
                        .append(' ');
                game = game.play(move);
            }
            pgn.append("*\n\n");
        }
        assertThat(seen).hasSizeBetween(3500, 11_000);

        RowLayout layout = RowLayout.withDefaultColumns(true)
                .withColumns(List.of("game", "ply"))
                .withPlyRange("2..")
                .with(RowLayout.Option.DISTINCT);
        var cells = new Cells();
        try (GameSource pipe =
                GameSource.of("pipe", new ByteArrayInputStream(pgn.toString().getBytes(UTF_8)))) {
            new TableExport(layout, cells, memory)
                    .write(
                            new Scan(Snapshot.of(List.of(pipe)).files(), new ScanSettings()),
                            Request.ALL,
                            (scan, work, sink) ->
                                    scan.run(Request.ALL, work, sink).notes());
        }
        assertThat(cells.all).isEqualTo(expected);
    }
}
