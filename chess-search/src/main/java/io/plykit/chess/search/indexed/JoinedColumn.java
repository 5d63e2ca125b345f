package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.TextColumn;
import io.plykit.chess.index.storage.StoredSet;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** One tag of all a segment's games, put together from the index or from the blocks. */
final class JoinedColumn implements TagColumn {
    private final DistinctValues values = new DistinctValues();
    private final int[] ids;

    private JoinedColumn(int games) {
        ids = new int[games];
        Arrays.fill(ids, MISSING);
    }

    static JoinedColumn of(Segment segment, StoredFacts.TextTag tag) {
        var joined = new JoinedColumn(segment.games());
        TextColumn stored = segment.text(tag.column());
        for (int id = 0; id < stored.valueCount(); id++) {
            StoredSet games = stored.games(id, tag.tag());
            if (games.length() > 0) {
                byte[] value = stored.value(id);
                int joinedId = joined.values.add(value, 0, value.length);
                for (char game : games.members()) {
                    joined.ids[game] = joinedId;
                }
            }
        }
        return joined;
    }

    static JoinedColumn ofBlocks(List<FramedBlock> blocks, String tag, int games) throws IOException {
        var joined = new JoinedColumn(games);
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
        var joined = new JoinedColumn(0);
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
