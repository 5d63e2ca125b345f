package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.index.storage.PackedNumbers;
import io.plykit.chess.index.storage.StoredSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games that reach a goal, as far as a segment can tell without a move being decoded. It is immutable: make one
 * for a search, and use it on every segment.
 *
 * <p>The tree of openings settles the games that reach the goal within their node. The sets of squares narrow the rest,
 * and then those of material, which can settle a goal that asks for nothing else. A rare material goes first.
 */
public final class PositionLookup {
    /** Readable games that reach the goal, and others that must be replayed to find out. No other game reaches it. */
    public record Found(BitSet certain, BitSet possible) {}

    /** What is looked up for one of the goal's patterns. */
    @SuppressWarnings("ArrayRecordComponent")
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

    private final PositionGoal goal;

    // For each node, 1 if the goal holds within its moves; 1 if it does, but its games must be replayed all the same.
    private byte @Nullable [] holds;
    private byte @Nullable [] holdsInDoubt;

    /**
     * Prepares the look-up of a goal.
     *
     * @param stable for so many positions, or to the game's end, the goal's material must last
     * @param isEnough a further test of a position in which the goal holds. It must pass unless the goal has squares.
     */
    public PositionLookup(PositionGoal goal, long stable, Predicate<Board> isEnough) {
        this.goal = goal;
        this.stable = stable;
        for (PositionPattern pattern : goal.patterns()) {
            patterns.add(Pattern.of(pattern));
        }
        OpeningTree tree = MoveModel.OPENINGS;
        boolean hasSquares = patterns.get(0).squares.length > 0;
        for (int node : hasSquares ? tree.firstToHold(goal) : new int[0]) {
            if (stable == 1 && isEnough.test(tree.board(node))) {
                holds = withDescendants(holds, node);
            } else {
                holdsInDoubt = withDescendants(holdsInDoubt, node);
            }
        }
    }

    private static byte[] withDescendants(byte @Nullable [] nodes, int node) {
        byte[] marked = nodes == null ? new byte[OpeningTree.NODES] : nodes;
        Arrays.fill(marked, node, MoveModel.OPENINGS.end(node), (byte) 1);
        return marked;
    }

    /** Looks among some of a segment's readable games. */
    public Found in(Segment segment, BitSet open) {
        var found = new Found(new BitSet(0), new BitSet(0));
        if (patterns.get(0).squares.length > 0) {
            lookUpSquares(segment, open, found);
        } else if (patterns.get(0).material.isBroad()) {
            found.possible.or(open);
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
        addInOpening(segment, open, holds, setUp, found.certain);
        addInOpening(segment, open, holdsInDoubt, setUp, found.possible);
        for (int i = 0; i < patterns.size() && !open.isEmpty() && !found.certain.equals(open); i++) {
            Pattern pattern = patterns.get(i);
            boolean isRare = pattern.material.isExact() && segment.material().isRare(pattern.material);
            BitSet later =
                    segment.squares().inAll(pattern.squares, isRare ? mayHaveMaterial(segment, pattern, open) : open);
            if (pattern.squares.length == 1 && !pattern.asksMaterial && !pattern.asksTurn && stable == 1) {
                found.certain.or(later);
            } else if (!later.isEmpty()) {
                later.andNot(found.certain);
                BitSet possible = later.cardinality() > FEW_GAMES ? undecided(segment.nodes(), later, setUp) : later;
                if (!isRare && !pattern.material.isBroad() && possible.cardinality() > FEW_GAMES) {
                    possible = mayHaveMaterial(segment, pattern, possible);
                }
                found.possible.or(possible);
            }
        }
    }

    private BitSet mayHaveMaterial(Segment segment, Pattern pattern, BitSet among) {
        Found found = byMaterial(segment, pattern);
        found.possible.or(found.certain);
        found.possible.and(among);
        return found.possible;
    }

    private static void addInOpening(
            Segment segment, BitSet among, byte @Nullable [] nodes, BitSet setUp, BitSet found) {
        if (nodes != null && !among.isEmpty()) {
            // If the start itself has the goal, every node has.
            BitSet games = nodes[OpeningTree.ROOT] == 1
                    ? (BitSet) among.clone()
                    : segment.nodes().select(among, nodes);
            games.andNot(setUp);
            found.or(games);
        }
    }

    /** Takes out of some games those that their node settles, one way or the other. */
    private BitSet undecided(PackedNumbers nodes, BitSet games, BitSet setUp) {
        byte[] verdicts = MoveModel.OPENINGS.verdicts(goal);
        long[] words = games.toLongArray();
        for (int word = 0; word < words.length; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int game = word << 6 | Long.numberOfTrailingZeros(rest);
                words[word] ^= verdicts[nodes.get(game)] == OpeningTree.UNDECIDED ? 0 : 1L << game;
            }
        }
        games.and(setUp);
        games.or(BitSet.valueOf(words));
        return games;
    }
}
