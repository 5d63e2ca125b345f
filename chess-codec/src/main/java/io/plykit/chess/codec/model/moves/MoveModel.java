package io.plykit.chess.codec.model.moves;

import io.plykit.chess.codec.entropy.Coder;

/** Codes moves. A model reuses its buffers, so it belongs to one thread. */
public interface MoveModel {
    /** Codes a legal move of a line that has not ended in mate. The caller plays it. */
    int code(Coder coder, Line line, int move);

    /** Names the hashes of some positions that are about to be coded. That changes nothing but the speed. */
    default void prefetch(long[] hashes, int count) {}

    /** What the last move cost, in quarters of a bit. */
    int surprise();

    /** About what the likeliest move would have cost in its place, in quarters of a bit. */
    int leastSurprise();
}
