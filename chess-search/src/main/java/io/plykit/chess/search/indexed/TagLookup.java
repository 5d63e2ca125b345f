package io.plykit.chess.search.indexed;

import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.found.Diagnostics;
import java.nio.charset.Charset;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** How the index answers one test of tags, with the same notes as a scan. One serves a whole search, on any threads. */
public sealed interface TagLookup permits NumberLookup, TextLookup {
    /** Returns null if the index does not have what the test reads. */
    static @Nullable TagLookup of(TagTest test, Charset charset) {
        TagLookup numbers = NumberLookup.of(test);
        return numbers != null ? numbers : TextLookup.of(test, charset);
    }

    /**
     * Those of some games that pass, in a set that the caller may change.
     *
     * @param searched the games that the notes are about, of which those others are some
     */
    BitSet passing(Segment segment, BitSet among, BitSet searched, Diagnostics diagnostics);
}
