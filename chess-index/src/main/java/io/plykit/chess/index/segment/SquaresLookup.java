package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.index.storage.StoredSet;
import java.util.BitSet;

/** Finds the games in which a kind of man ever stands on any of some squares. It is immutable. */
public final class SquaresLookup {
    private final int firstSet;
    private final long squares;

    /** For each node of the tree of openings, 1 if such a man stands there within its moves. */
    private final byte[] inOpening;

    public SquaresLookup(int color, int role, long squares) {
        firstSet = SquareSets.firstSet(color, role);
        this.squares = squares;
        inOpening = MoveModel.OPENINGS.nodesThatReach(board -> {
            long men = board.withRole(role) & (PositionPattern.colorToMove(board) == color ? board.ours : board.theirs);
            return ((board.flip == 0 ? men : Long.reverseBytes(men)) & squares) != 0;
        });
    }

    /** Those of some games that may have such a man. Only one with a start of its own can turn out not to. */
    public BitSet in(Segment segment, BitSet among) {
        if (inOpening[OpeningTree.ROOT] == 1) {
            return (BitSet) among.clone();
        }
        long[] words = new long[StoredSet.words(segment.games())];
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            segment.squares().set(firstSet + Long.numberOfTrailingZeros(rest)).addTo(words);
        }
        BitSet found = BitSet.valueOf(words);
        found.and(among);
        found.or(segment.nodes().select(among, inOpening));
        return found;
    }
}
