package io.plykit.chess.search.filter;

import java.io.IOException;
import java.util.BitSet;

/** A filter that reads only tags. It judges a whole batch at once. */
interface TagFilter {
    /** The games for which it holds, among {@link BatchTags#games}. The caller may change the set. */
    BitSet matching(BatchTags tags) throws IOException;

    default TagFilter twin() {
        return tags -> {
            var others = (BitSet) tags.games.clone();
            others.andNot(matching(tags));
            return others;
        };
    }
}
