package io.plykit.chess.search.plan;

import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.indexed.ReachesLookup;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.indexed.TagLookup;
import io.plykit.chess.search.indexed.TextLookup;
import io.plykit.chess.search.position.PositionSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;

/** A {@link Plan}, with how an index answers each of its tests. It serves one search, on any number of threads. */
public final class IndexPlan {
    final IdentityHashMap<TagTest, TagLookup> tags = new IdentityHashMap<>();
    final IdentityHashMap<PositionSearch, ReachesLookup> positions = new IdentityHashMap<>();

    private final Plan plan;

    public IndexPlan(Plan plan) {
        this.plan = plan;
        var conditions = new ArrayList<>(plan.tags());
        conditions.addAll(plan.perGame());
        for (Node leaf : new Node.And(conditions).leaves()) {
            TagLookup lookup = leaf instanceof TagTest test ? TagLookup.of(test, plan.charset()) : null;
            if (lookup != null) {
                tags.put((TagTest) leaf, lookup);
            }
        }
        if (plan.position() != null) {
            positions.put(plan.position(), new ReachesLookup(plan.position()));
        }
        for (PositionSearch search : plan.searches().values()) {
            positions.put(search, new ReachesLookup(search));
        }
    }

    public Plan plan() {
        return plan;
    }

    /** Call it before an index's segments are searched. */
    public void prepareFor(ArchiveIndex index) throws IOException {
        for (Node condition : plan.tags()) {
            if (plan.numbers().isEmpty()
                    && condition instanceof TagTest test
                    && tags.get(test) instanceof TextLookup text) {
                text.lookAheadIn(index);
            }
        }
    }

    /** The matches among a segment's first games. The diagnostics are the segment's own, and name its file. */
    public BitSet select(SegmentBatch batch, int firstGames, Diagnostics diagnostics) throws IOException {
        return new SegmentSelection(this, batch, firstGames, diagnostics).matches();
    }
}
