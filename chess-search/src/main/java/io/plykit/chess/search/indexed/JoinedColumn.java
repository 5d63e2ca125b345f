package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.TextColumn;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** One tag of all a segment's games, put together from the index or from the blocks. */
final class JoinedColumn implements TagColumn {
    private final DistinctValues values;
    private final int[] ids;

    private JoinedColumn(int games, DistinctValues values) {
        this.values = values;
        ids = new int[games];
        Arrays.fill(ids, MISSING);
    }

    /** The values of a column of the index, with its ids. All its tags share them. */
    static DistinctValues valuesOf(TextColumn stored) {
        var values = new DistinctValues();
        for (int id = 0; id < stored.valueCount(); id++) {
            byte[] value = stored.value(id);
            values.add(value, 0, value.length);
        }
        return values;
    }

    static JoinedColumn of(Segment segment, StoredFacts.TextTag tag, DistinctValues values) {
        var joined = new JoinedColumn(segment.games(), values);
        TextColumn stored = segment.text(tag.column());
        for (int id = 0; id < values.count(); id++) {
            for (char game : stored.games(id, tag.tag()).members()) {
                joined.ids[game] = id;
            }
        }
        return joined;
    }

    static JoinedColumn ofBlocks(List<FramedBlock> blocks, String tag, int games) throws IOException {
        var joined = new JoinedColumn(games, new DistinctValues());
        int first = 0;
        for (FramedBlock block : blocks) {
            TagColumn column = block.format().batch(block).tag(tag);
            int[] joinedIds = new int[column.valueCount()];
            Arrays.setAll(joinedIds, id -> joined.values.add(column.bytes(), column.start(id), column.end(id)));
            int[] ids = column.ids();
            for (int game = 0; game < block.games(); game++) {
                joined.ids[first + game] = ids[game] == MISSING ? MISSING : joinedIds[ids[game]];
            }
            first += block.games();
        }
        return joined;
    }

    /** A column of no games that holds one value, with the id 0. */
    static JoinedColumn ofValue(byte[] value) {
        var joined = new JoinedColumn(0, new DistinctValues());
        joined.values.add(value, 0, value.length);
        return joined;
    }

    @Override
    public int valueCount() {
        return values.count();
    }

    @Override
    public byte[] bytes() {
        return values.bytes();
    }

    @Override
    public int start(int id) {
        return values.start(id);
    }

    @Override
    public int end(int id) {
        return values.end(id);
    }

    @Override
    public boolean hasMissing() {
        for (int id : ids) {
            if (id == MISSING) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int[] ids() {
        return ids;
    }
}
