package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Reaches.Option;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/** How one {@link Reaches} is looked for. It is immutable, and serves a whole search. */
public final class PositionSearch {
    private final Reaches reaches;
    private final List<PlyTarget> targets;

    public PositionSearch(Reaches reaches) {
        this.reaches = reaches;
        targets = PlyTarget.of(reaches);
    }

    public Reaches reaches() {
        return reaches;
    }

    /** What a game must all reach: one target, or with {@link Option#APART} one for each test. */
    public List<PlyTarget> targets() {
        return targets;
    }

    /** Takes out of some games those that their batch can rule out without playing a move. */
    public void dropUnreachable(Batch batch, BitSet games) throws IOException {
        var dropped = (BitSet) games.clone();
        for (PlyTarget target : targets) {
            if (target.narrows && !games.isEmpty()) {
                batch.dropUnreachable(games, target.goal);
            }
        }
        if (reaches.has(Option.VARIATIONS)) {
            // The batch judges main lines alone.
            dropped.andNot(games);
            for (int game = dropped.nextSetBit(0); game >= 0; game = dropped.nextSetBit(game + 1)) {
                games.set(game, batch.mayBeAnnotated(game));
            }
        }
    }

    public GameFinder in(Batch batch) {
        return new GameFinder(this, batch);
    }
}
