package io.plykit.chess.search;

import io.plykit.chess.Piece;
import io.plykit.chess.Position;
import io.plykit.chess.Square;
import io.plykit.chess.search.filter.FilterException;

/**
 * What one position of a game must be like, for {@link Condition#reaches}. Each method adds a position filter of
 * {@code plykit find}, and all must hold at one ply of the main line. It is immutable and thread-safe.
 *
 * <pre>{@code
 * PositionCondition.any().withMaterial("KRP*vKRP*").where("P & passed & a-h7").eitherColor()
 * }</pre>
 */
public final class PositionCondition {
    private static final PositionCondition ANY = new PositionCondition(Query.all());

    final Query filters;

    private PositionCondition(Query filters) {
        this.filters = filters;
    }

    private PositionCondition with(String filter, String value) {
        return new PositionCondition(filters.with(filter, value));
    }

    /** Returns the condition that every position meets. */
    public static PositionCondition any() {
        return ANY;
    }

    /** Returns the condition that the pieces and the side to move are those of a position. */
    public static PositionCondition of(Position position) {
        return ANY.with("fen", position.fen());
    }

    /** A piece stands on a square. */
    public PositionCondition with(Piece piece, Square square) {
        return with("pieces", "" + piece.letter() + square);
    }

    /** The armies are exactly these, as in {@code KRP*vKRP*}, here and in any next position. */
    public PositionCondition withMaterial(String armies) {
        return with("material", armies);
    }

    /** The material lasts for so many positions, or to the end of the line. */
    public PositionCondition stable(int positions) {
        return with("stable", Integer.toString(positions));
    }

    /**
     * An expression or a {@link Motif} holds.
     *
     * @throws FilterException with the {@linkplain FilterException#offset place} of a fault
     */
    public PositionCondition where(String expression) {
        return with("where", expression);
    }

    /** The rights to castle and to capture en passant are those of the position too. */
    public PositionCondition exact() {
        return with("exact", "");
    }

    /** All of it may instead hold with the board mirrored and the colours changed. */
    public PositionCondition eitherColor() {
        return with("either-color", "");
    }

    /** Each part may hold at a ply of its own. */
    public PositionCondition apart() {
        return with("apart", "");
    }

    /** It is the last position. */
    public PositionCondition atEnd() {
        return with("at", "end");
    }

    /** It may be in a variation. */
    public PositionCondition inVariations() {
        return with("variations", "");
    }
}
