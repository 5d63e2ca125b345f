package io.plykit.chess.archive.format.indexed.tags;

import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import java.util.Arrays;

/** Writes a tag's values in the order in which they are first used, as {@link ValueList} describes. */
final class ValueListWriter {
    static final int NOT_LISTED = -1;

    /** A shorter start in common with the value before is chance, and costs more to mark than it saves. */
    private static final int SHORTEST_PREFIX = 4;

    final StreamWriter lengths = new StreamWriter();
    final StreamWriter text = new StreamWriter().asText();
    final StreamWriter boards = new StreamWriter().asText();

    private final DistinctValues values;
    private final int[] places;
    private int count;
    private int previousStart;
    private int previousEnd;

    ValueListWriter(DistinctValues values) {
        this.values = values;
        places = new int[values.count()];
        Arrays.fill(places, NOT_LISTED);
    }

    int count() {
        return count;
    }

    int placeOf(int id) {
        return places[id];
    }

    void add(int id) {
        places[id] = count++;
        byte[] bytes = values.bytes();
        int start = values.start(id);
        int end = values.end(id);
        int rest = PackedPlacement.write(bytes, start, end, boards);
        if (rest > start) {
            lengths.addNumber(ValueList.STARTS_WITH_BOARD);
        } else {
            int differs = Arrays.mismatch(bytes, start, end, bytes, previousStart, previousEnd);
            int prefix = differs < SHORTEST_PREFIX ? 0 : differs;
            lengths.addNumber(prefix);
            rest += prefix;
        }
        text.bytes.add(bytes, rest, end);
        lengths.addNumber(end - rest);
        previousStart = start;
        previousEnd = end;
    }
}
