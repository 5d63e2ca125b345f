package io.plykit.chess;

import io.plykit.chess.bitboard.Moves;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move from one square to another. A {@link Position} reads and spells moves, and says whether they are legal.
 *
 * <p>Castling is the king moving onto its own rook, in ordinary chess as in Chess960. The king moving two or more
 * squares to where it lands, as from e1 to g1, is accepted for it too.
 */
public final class Move {
    /** The null move, which analysts use to pass the turn. Its squares mean nothing. */
    public static final Move NULL = new Move(Moves.NULL);

    /** As White sees the board. */
    final int packed;

    Move(int packed) {
        this.packed = packed;
    }

    /**
     * Returns a move that promotes nothing.
     *
     * @throws IllegalArgumentException if the squares are the same
     */
    public static Move of(Square from, Square to) {
        if (from == to) {
            throw new IllegalArgumentException("a move needs two different squares");
        }
        return new Move(Moves.of(from.ordinal(), to.ordinal()));
    }

    /**
     * Returns a pawn's promotion.
     *
     * @throws IllegalArgumentException if the squares are the same, or the role is a pawn or a king
     */
    public static Move of(Square from, Square to, Role promotion) {
        if (promotion == Role.PAWN || promotion == Role.KING) {
            throw new IllegalArgumentException("a pawn promotes to a knight, a bishop, a rook or a queen");
        }
        return new Move(of(from, to).packed | Moves.of(0, 0, promotion.ordinal()));
    }

    /** Returns the square that the piece leaves. */
    public Square from() {
        return Square.at(Moves.from(packed));
    }

    /** Returns the square that the piece goes to, or the rook's square in castling. */
    public Square to() {
        return Square.at(Moves.to(packed));
    }

    /** Returns what the pawn becomes, if this is a promotion. */
    public Optional<Role> promotion() {
        int role = Moves.promotion(packed);
        return role == 0 ? Optional.empty() : Optional.of(Role.values()[role]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && packed == move.packed;
    }

    @Override
    public int hashCode() {
        return packed;
    }

    /** Returns the squares and any promotion, such as {@code e7e8q}, or {@code 0000} for the null move. */
    @Override
    public String toString() {
        int role = Moves.promotion(packed);
        return packed == Moves.NULL ? "0000" : from().toString() + to() + (role == 0 ? "" : " nbrq".charAt(role));
    }
}
