package io.plykit.chess.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Query;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Exports of games that are in memory. */
final class Exports {
    static final Exporter CSV = new Exporter(Format.CSV);
    static final Exporter PLIES = CSV.withRowPer(Per.PLY);

    private Exports() {}

    static byte[] bytes(Exporter exporter, Query query, byte[] file) throws IOException {
        var out = new ByteArrayOutputStream();
        try (GameSource source = GameSource.of("games", new ByteArrayInputStream(file))) {
            exporter.write(List.of(source), query, out);
        }
        return out.toByteArray();
    }

    static String text(Exporter exporter, Query query, String pgn) throws IOException {
        return new String(bytes(exporter, query, pgn.getBytes(UTF_8)), UTF_8);
    }

    /** The lines of CSV after its header. */
    static List<String> rows(Exporter exporter, String columns, String pgn) throws IOException {
        return text(exporter.withColumns(columns.split(",")), Query.all(), pgn)
                .lines()
                .skip(1)
                .toList();
    }
}
