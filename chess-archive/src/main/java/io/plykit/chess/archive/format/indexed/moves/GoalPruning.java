package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.batch.PositionGoal;
import java.io.IOException;
import java.util.BitSet;

/** What the openings and the material of a group's games say about one goal, before any move is decoded. */
public final class GoalPruning {
    final PositionGoal goal;

    private final StoredLines lines;
    private final FewestPieces.Sieve sieve;

    GoalPruning(StoredLines lines, PositionGoal goal) {
        this.goal = goal;
        this.lines = lines;
        sieve = new FewestPieces.Sieve(goal);
    }

    boolean mayHaveMaterial(int game) throws IOException {
        return sieve.passes(lines.material()[game]);
    }

    /** Unreadable games stay, so that a search can count them. */
    public void dropUnreachable(BitSet games) throws IOException {
        char[] nodes = lines.nodes();
        byte[] verdicts = MoveModel.OPENINGS.verdicts(goal);
        byte[] facts = lines.facts;
        int[] material = lines.material();
        long[] kept = new long[facts.length / Long.SIZE + 1];
        for (int game = 0; game < facts.length; game++) {
            boolean open = verdicts[nodes[game]] != OpeningTree.OUT_OF_REACH || (facts[game] & GameFacts.START) != 0;
            if ((open && sieve.passes(material[game])) || (facts[game] & GameFacts.UNREADABLE) != 0) {
                kept[game >> 6] |= 1L << game;
            }
        }
        games.and(BitSet.valueOf(kept));
    }
}
