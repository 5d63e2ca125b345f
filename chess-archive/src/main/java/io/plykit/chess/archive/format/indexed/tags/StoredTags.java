package io.plykit.chess.archive.format.indexed.tags;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tags of a stored group. Each column is read when it is first asked for. */
public final class StoredTags {
    private final Columns columns;
    private final @Nullable StoredTag[] tags;
    private final @Nullable ValueList[] lists;

    public StoredTags(Columns columns) {
        this.columns = columns;
        tags = new StoredTag[columns.tagNames().size()];
        lists = new ValueList[tags.length];
    }

    /** Whether {@link #column(String)} has the whole truth about a tag, so that it need not be sought in the text. */
    public boolean knows(String name) {
        return columns.everyTagHasAColumn() || numberOf(name) >= 0;
    }

    public TagColumn column(String name) throws IOException {
        int number = numberOf(name);
        return number < 0 ? TagColumn.absent(columns.games()) : column(number);
    }

    private int numberOf(String name) {
        List<String> names = columns.tagNames();
        int number = names.size() - 1;
        while (number >= 0 && !names.get(number).equalsIgnoreCase(name)) {
            number--;
        }
        return number;
    }

    public TagColumn column(int number) throws IOException {
        if (number < 0 || number >= tags.length) {
            throw columns.damaged("its text names a tag that has no column");
        }
        StoredTag tag = tags[number];
        if (tag == null) {
            tag = new StoredTag(columns, number, this);
            tags[number] = tag;
        }
        return tag;
    }

    ValueList valueList(int number) throws IOException {
        ValueList list = lists[number];
        if (list == null) {
            list = new ValueList(columns, number);
            lists[number] = list;
        }
        return list;
    }
}
