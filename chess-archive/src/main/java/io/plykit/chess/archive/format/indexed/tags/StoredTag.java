package io.plykit.chess.archive.format.indexed.tags;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One tag's column. Its streams are a head, a lead byte for each game, the rest of the longer ids, and the three of a
 * {@link ValueList}. The head says how many columns back the list lies, the id of the first new value, and whether any
 * game lacks the tag.
 *
 * <pre>
 * lead 0            the game lacks the tag
 * lead 1            the next new value
 * lead 2 to 193     id = lead - 2
 * lead 194 to 254   id = 192 + 256 * (lead - 194) + the next byte of the rests
 * lead 255          id = the next number of the rests
 * </pre>
 */
final class StoredTag implements TagColumn {
    static final int MISSING_LEAD = 0;
    static final int NEW_LEAD = 1;
    static final int FIRST_SHORT_LEAD = 2;
    static final int FIRST_MEDIUM_LEAD = 194;
    static final int LONG_LEAD = 255;
    static final int SHORT_IDS = FIRST_MEDIUM_LEAD - FIRST_SHORT_LEAD;
    static final int SHORT_AND_MEDIUM_IDS = SHORT_IDS + 256 * (LONG_LEAD - FIRST_MEDIUM_LEAD);

    private final Columns columns;
    private final int tag;
    private final ValueList values;
    private final int firstNew;
    private final boolean hasMissing;
    private int @Nullable [] ids;
    private boolean hasReadOneId;

    StoredTag(Columns columns, int tag, StoredTags all) throws IOException {
        this.columns = columns;
        this.tag = tag;
        StreamReader head = columns.tagReader(tag, 0);
        values = all.valueList(tag - head.numberUpTo(tag));
        firstNew = head.numberUpTo(values.count);
        hasMissing = head.nextByte() != 0;
    }

    @Override
    public int valueCount() {
        return values.count;
    }

    @Override
    public byte[] bytes() {
        return values.bytes;
    }

    @Override
    public int start(int id) {
        return values.starts[id];
    }

    @Override
    public int end(int id) {
        return values.starts[id + 1];
    }

    @Override
    public boolean hasMissing() {
        return hasMissing;
    }

    @Override
    public int[] ids() throws IOException {
        if (ids == null) {
            ids = readIds();
        }
        return ids;
    }

    /** A page mostly wants one game of a block. Counting the leads before it takes no branch that is hard to predict. */
    @Override
    public int id(int game) throws IOException {
        if (ids != null || hasReadOneId) {
            return ids()[game];
        }
        hasReadOneId = true;
        byte[] leads = leads();
        int newValues = 0;
        int restBytes = 0;
        for (int before = 0; before < game; before++) {
            int lead = leads[before] & 255;
            if (lead == LONG_LEAD) {
                return ids()[game];
            }
            newValues += ((lead ^ NEW_LEAD) - 1) >>> 31;
            restBytes += (FIRST_MEDIUM_LEAD - 1 - lead) >>> 31;
        }
        StreamReader rests = columns.tagReader(tag, 2);
        rests.skip(restBytes);
        return readId(leads[game] & 255, firstNew + newValues, rests);
    }

    private byte[] leads() throws IOException {
        return columns.tagReader(tag, 1).bytes(columns.games());
    }

    private int[] readIds() throws IOException {
        byte[] leads = leads();
        StreamReader rests = columns.tagReader(tag, 2);
        int[] read = new int[leads.length];
        for (int game = 0, nextNew = firstNew; game < read.length; game++) {
            read[game] = readId(leads[game] & 255, nextNew, rests);
            nextNew += leads[game] == NEW_LEAD ? 1 : 0;
        }
        return read;
    }

    private int readId(int lead, int nextNew, StreamReader rests) throws IOException {
        int id;
        if (lead < FIRST_MEDIUM_LEAD) {
            id = lead == NEW_LEAD ? nextNew : Math.max(lead - FIRST_SHORT_LEAD, MISSING);
        } else if (lead < LONG_LEAD) {
            id = SHORT_IDS + ((lead - FIRST_MEDIUM_LEAD) << 8) + rests.nextByte();
        } else {
            id = rests.numberUpTo(values.count);
        }
        if (id >= values.count) {
            throw columns.damaged("a tag has a value that is not in its list");
        }
        return id;
    }
}
