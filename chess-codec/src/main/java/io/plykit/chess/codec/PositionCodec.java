package io.plykit.chess.codec;

import io.plykit.chess.Position;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.codec.position.ShortCode;

/**
 * Turns positions into short, self-contained codes. A code keeps the pieces, the side to move, castling, en passant and,
 * if asked, both counters. Codecs are immutable and thread-safe, and load their model when they first need it.
 *
 * <pre>{@code
 * PositionCode code = PositionCodec.latest().withCounters().encode(position);
 * Position again = PositionCode.parse(code.toString()).decode();
 * }</pre>
 *
 * A later version may have a better model, under a new {@link #id}. Old codes still decode, and {@link #withId} keeps
 * making the same ones. To look positions up, use a {@link PositionKey}, which has no model.
 */
public final class PositionCodec {
    private final boolean counters;

    PositionCodec(boolean counters) {
        this.counters = counters;
    }

    /** Returns the codec with this version's best model. It keeps four fields. */
    public static PositionCodec latest() {
        return new PositionCodec(false);
    }

    /**
     * Returns the codec with this {@link #id}, which gives the same bytes for the same position in every version.
     *
     * @throws IllegalArgumentException if this version has none
     */
    public static PositionCodec withId(int id) {
        if (id != ShortCode.MODEL_ID) {
            throw new IllegalArgumentException("this version of plykit has no position model with id " + id);
        }
        return new PositionCodec(false);
    }

    /** Returns the id of the format and its model. */
    public int id() {
        return ShortCode.MODEL_ID;
    }

    /** Returns a codec like this one that also keeps the halfmove clock and the move number. */
    public PositionCodec withCounters() {
        return new PositionCodec(true);
    }

    /** Returns whether this codec keeps all six fields of a FEN. */
    public boolean keepsCounters() {
        return counters;
    }

    /** Returns a position's code. Without counters, that is at most 21 bytes for any position that can arise in play. */
    public PositionCode encode(Position position) {
        return new PositionCode(ShortCode.encode(Bridge.board(position), counters));
    }

    @Override
    public String toString() {
        return "position model " + id() + (counters ? " with counters" : "");
    }
}
