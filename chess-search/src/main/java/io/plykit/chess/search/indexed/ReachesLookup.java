package io.plykit.chess.search.indexed;

import io.plykit.chess.index.segment.PositionLookup;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.position.PlyTarget;
import io.plykit.chess.search.position.PositionSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What the index can tell of a {@link PositionSearch}. It is immutable, and serves a whole search. */
public final class ReachesLookup {
    private final List<PositionLookup> lookups = new ArrayList<>();
    private final List<RequirementLookup> requirements = new ArrayList<>();
    private final boolean searchesVariations;

    /** Whether a game that has all the lookups' goals is a match. */
    private final boolean settles;

    public ReachesLookup(PositionSearch search) {
        searchesVariations = search.reaches().has(Reaches.Option.VARIATIONS);
        // Tests that hold apart must all hold for the same colour, which the lookups do not tell.
        boolean allSettle = search.targets().size() == 1 || !search.reaches().has(Reaches.Option.EITHER_COLOR);
        for (PlyTarget target : search.targets()) {
            long stable = target.stableMaterial();
            if (target.narrows()) {
                lookups.add(new PositionLookup(target.goal(), stable, target::hasRights));
            }
            if (target.hasOtherTests() && stable == 1) {
                requirements.add(RequirementLookup.of(target.requirement()));
            }
            allSettle &= target.narrows() && (stable > 1 || !target.hasOtherTests());
        }
        settles = allSettle;
    }

    /** Looks among some readable games. */
    public PositionLookup.Found in(SegmentBatch batch, BitSet among) throws IOException {
        if (settles && lookups.size() == 1 && !searchesVariations) {
            return lookups.get(0).in(batch.segment(), among);
        }
        BitSet certain = settles ? (BitSet) among.clone() : new BitSet(0);
        var possible = (BitSet) among.clone();
        for (RequirementLookup requirement : requirements) {
            possible = requirement.in(batch.segment(), possible);
        }
        for (PositionLookup lookup : lookups) {
            PositionLookup.Found found = lookup.in(batch.segment(), possible);
            certain.and(found.certain());
            possible = found.possible();
            possible.or(found.certain());
        }
        if (searchesVariations) {
            for (int game = among.nextSetBit(0); game >= 0; game = among.nextSetBit(game + 1)) {
                possible.set(game, possible.get(game) || batch.mayBeAnnotated(game));
            }
        }
        possible.andNot(certain);
        return new PositionLookup.Found(certain, possible);
    }
}
