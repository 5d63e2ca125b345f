package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.batch.DistinctColumn;
import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.TextColumn;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Puts together one tag of all a segment's games, from the index or from the blocks. */
final class JoinedColumn {
    private JoinedColumn() {}

    /** The values of a column of the index, with its ids. All its tags share them. */
    static DistinctValues valuesOf(TextColumn stored) {
        var values = new DistinctValues();
        for (int id = 0; id < stored.valueCount(); id++) {
            byte[] value = stored.value(id);
            values.add(value, 0, value.length);
        }
        return values;
    }

    static TagColumn of(Segment segment, StoredFacts.TextTag tag, DistinctValues values) {
        int[] joined = DistinctColumn.missingIds(segment.games());
        TextColumn stored = segment.text(tag.column());
        for (int id = 0; id < values.count(); id++) {
            for (char game : stored.games(id, tag.tag()).members()) {
                joined[game] = id;
            }
        }
        return new DistinctColumn(values, joined);
    }

    static TagColumn ofBlocks(List<FramedBlock> blocks, String tag, int games) throws IOException {
        var values = new DistinctValues();
        int[] joined = DistinctColumn.missingIds(games);
        int first = 0;
        for (FramedBlock block : blocks) {
            TagColumn column = block.format().batch(block).tag(tag);
            int[] joinedIds = new int[column.valueCount()];
            Arrays.setAll(joinedIds, id -> values.add(column.bytes(), column.start(id), column.end(id)));
            int[] ids = column.ids();
            for (int game = 0; game < block.games(); game++) {
                joined[first + game] = ids[game] == TagColumn.MISSING ? TagColumn.MISSING : joinedIds[ids[game]];
            }
            first += block.games();
        }
        return new DistinctColumn(values, joined);
    }

    /** A column of no games that holds one value, with the id 0. */
    static TagColumn ofValue(byte[] value) {
        var values = new DistinctValues();
        values.add(value, 0, value.length);
        return new DistinctColumn(values, new int[0]);
    }
}
