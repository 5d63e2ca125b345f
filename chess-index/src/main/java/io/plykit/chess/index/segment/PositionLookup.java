package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.index.storage.StoredSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the games that reach a goal, as far as a segment can tell without a move being decoded. It is immutable: make one
 * for a search, and use it on every segment.
 *
 * <p>The tree of openings settles the games that reach the goal within their node. The sets of squares narrow the rest,
 * and then those of material, which can settle a goal that asks for nothing else.
 */
public final class PositionLookup {
    /** Readable games that reach the goal, and others that must be replayed to find out. No other game reaches it. */
    public record Found(BitSet certain, BitSet possible) {}

    /** What is looked up for one of the goal's patterns. */
    private record Pattern(
            int[] squares,
            boolean asksMaterial,
            WantedMaterial material,
            List<WantedMaterial> afterCaptures,
            boolean asksTurn) {
        static Pattern of(PositionPattern pattern) {
            WantedMaterial material = WantedMaterial.of(pattern);
            return new Pattern(
                    SquareSets.setsOf(pattern),
                    WantedMaterial.isAskedBy(pattern),
                    material,
                    material.afterCaptures(pattern),
                    !pattern.allowsTurn(PositionPattern.WHITE) || !pattern.allowsTurn(PositionPattern.BLACK));
        }
    }

    /** Up to so many games of a segment are as quick to replay as their material is to look up. */
    private static final int FEW_GAMES = 8;

    private final long stable;
    private final List<Pattern> patterns = new ArrayList<>();

    // For each node, 1 if the goal holds within its moves; 1 if it may hold after them.
    private final byte[] holds = new byte[OpeningTree.NODES];
    private final byte[] isUndecided = new byte[OpeningTree.NODES];
    private final boolean holdsInSomeNode;

    /** The goal's material must hold for {@code stable} positions from where the goal does, or to the game's end. */
    public PositionLookup(PositionGoal goal, long stable) {
        this.stable = stable;
        for (PositionPattern pattern : goal.patterns()) {
            patterns.add(Pattern.of(pattern));
        }
        byte[] verdicts = MoveModel.OPENINGS.verdicts(goal);
        int anyHolds = 0;
        for (int node = 0; node < verdicts.length; node++) {
            holds[node] = (byte) (~verdicts[node] >>> 31);
            isUndecided[node] = (byte) (verdicts[node] == OpeningTree.UNDECIDED ? 1 : 0);
            anyHolds |= holds[node];
        }
        holdsInSomeNode = anyHolds != 0;
    }

    /** Looks among some of a segment's games. */
    public Found in(Segment segment, BitSet among) {
        var open = (BitSet) among.clone();
        open.andNot(segment.unreadable());
        var found = new Found(new BitSet(0), new BitSet(0));
        if (patterns.get(0).squares.length > 0) {
            lookUpSquares(segment, open, found);
        } else if (!open.isEmpty()) {
            for (Pattern pattern : patterns) {
                Found byMaterial = byMaterial(segment, pattern);
                (pattern.asksTurn || stable > 2 ? found.possible : found.certain).or(byMaterial.certain);
                found.possible.or(byMaterial.possible);
            }
            found.certain.and(open);
            found.possible.and(open);
        }
        found.possible.andNot(found.certain);
        return found;
    }

    /** The games that have a pattern's material: in one position if that is stable enough, and otherwise in two. */
    private Found byMaterial(Segment segment, Pattern pattern) {
        MaterialSets sets = segment.material();
        var certain = new ArrayList<StoredSet>();
        var possible = new ArrayList<StoredSet>();
        if (stable == 1) {
            sets.find(pattern.material, certain, certain);
            for (WantedMaterial fewer : pattern.afterCaptures) {
                sets.find(fewer, possible, new ArrayList<>());
            }
        } else {
            // A pattern with a star can last through several materials, of which none lasts.
            sets.find(pattern.material, certain, pattern.material.isExact() ? new ArrayList<>() : possible);
        }
        BitSet uncounted = segment.set(Section.CROWDED);
        uncounted.or(union(possible, segment.games()));
        return new Found(union(certain, segment.games()), uncounted);
    }

    private static BitSet union(List<StoredSet> sets, int games) {
        long[] words = new long[sets.isEmpty() ? 0 : StoredSet.words(games)];
        for (StoredSet set : sets) {
            set.addTo(words);
        }
        return BitSet.valueOf(words);
    }

    private void lookUpSquares(Segment segment, BitSet open, Found found) {
        BitSet setUp = segment.setUp();
        if (holdsInSomeNode && !open.isEmpty()) {
            BitSet inOpening = segment.nodes().select(open, holds);
            inOpening.andNot(setUp);
            (stable == 1 ? found.certain : found.possible).or(inOpening);
        }
        for (int i = 0; i < patterns.size() && !open.isEmpty(); i++) {
            Pattern pattern = patterns.get(i);
            BitSet later = segment.squares().inAll(pattern.squares, open);
            if (pattern.squares.length == 1 && !pattern.asksMaterial && !pattern.asksTurn && stable == 1) {
                found.certain.or(later);
            } else if (!later.isEmpty()) {
                BitSet possible = segment.nodes().select(later, isUndecided);
                later.and(setUp);
                possible.or(later);
                if (pattern.asksMaterial && possible.cardinality() > FEW_GAMES) {
                    Found byMaterial = byMaterial(segment, pattern);
                    byMaterial.possible.or(byMaterial.certain);
                    possible.and(byMaterial.possible);
                }
                found.possible.or(possible);
            }
        }
    }
}
