package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The pieces of a group that are no games. Stream 0 has two numbers for each: how many games stand between it and the
 * piece before, and its length. Stream 1 has their bytes.
 */
public final class TextBetweenGames {
    private final StreamWriter places = new StreamWriter();
    private final StreamWriter text = new StreamWriter().asText();
    private int lastGamesBefore;

    public void add(int gamesBefore, byte[] bytes, int from, int to) {
        places.addNumber(gamesBefore - lastGamesBefore);
        places.addNumber(to - from);
        text.bytes.add(bytes, from, to);
        lastGamesBefore = gamesBefore;
    }

    public void writeTo(ColumnsWriter columns) {
        columns.add(Column.TEXT, places, text);
    }

    /** Returns the pieces, by the number of the group's games that stand before them. */
    public static Map<Integer, List<byte[]>> read(Columns columns) throws IOException {
        StreamReader places = columns.reader(Column.TEXT, 0);
        StreamReader text = columns.reader(Column.TEXT, 1);
        var pieces = new HashMap<Integer, List<byte[]>>();
        for (int gamesBefore = 0; !places.isAtEnd(); ) {
            gamesBefore += places.numberUpTo(columns.games() - gamesBefore);
            byte[] piece = text.bytes(places.numberUpTo(columns.textLength()));
            if (piece.length == 0) {
                throw columns.damaged("it holds an empty piece");
            }
            pieces.computeIfAbsent(gamesBefore, key -> new ArrayList<>()).add(piece);
        }
        return pieces;
    }
}
