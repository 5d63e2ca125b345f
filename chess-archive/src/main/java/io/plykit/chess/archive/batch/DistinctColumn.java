package io.plykit.chess.archive.batch;

import java.util.Arrays;

/** A {@link TagColumn} whose values are {@link DistinctValues}. */
public final class DistinctColumn implements TagColumn {
    private final DistinctValues values;
    private final int[] ids;
    private final boolean hasMissing;

    /** It keeps the array of each game's id, which must not change afterwards. */
    public DistinctColumn(DistinctValues values, int[] ids) {
        this.values = values;
        this.ids = ids;
        int game = 0;
        while (game < ids.length && ids[game] != MISSING) {
            game++;
        }
        hasMissing = game < ids.length;
    }

    /** The ids of so many games that all lack the tag. */
    public static int[] missingIds(int games) {
        int[] ids = new int[games];
        Arrays.fill(ids, MISSING);
        return ids;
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
        return hasMissing;
    }

    @Override
    public int[] ids() {
        return ids;
    }
}
