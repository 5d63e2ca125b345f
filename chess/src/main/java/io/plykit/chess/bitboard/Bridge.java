package io.plykit.chess.bitboard;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets plykit's own modules pass between the immutable API and the fast path, which the API does not show. */
public final class Bridge {
    /** What {@link Position} hands over when it is loaded. */
    public interface Access {
        Board board(Position position);

        Position position(Board board);

        int packed(Move move);

        Move move(int packed);

        Game extend(Game game, Move move, @Nullable Duration clock, Position after);
    }

    private static @Nullable Access access;

    private Bridge() {}

    public static void install(Access installed) {
        access = installed;
    }

    /** A copy of the position's board. */
    public static Board board(Position position) {
        return access().board(position).copy();
    }

    /** A position with a copy of this board, which must be playable. */
    public static Position position(Board board) {
        return access().position(board.copy());
    }

    /** The packed form of a move that is to be played on this board. */
    public static int packed(Board board, Move move) {
        return MoveParser.withCastling(board, Moves.flipped(access().packed(move), board.flip));
    }

    /** The typed form of a move that is to be played on this board. */
    public static Move move(Board board, int packed) {
        return access().move(Moves.flipped(packed, board.flip));
    }

    /** The game with one more move, which is known to be legal and to lead to this board. */
    public static Game extend(Game game, Move move, @Nullable Duration clock, Board after) {
        return access().extend(game, move, clock, position(after));
    }

    private static Access access() {
        return Loaded.ACCESS;
    }

    private static final class Loaded {
        static final Access ACCESS;

        static {
            Objects.requireNonNull(Position.start());
            ACCESS = Objects.requireNonNull(access);
        }
    }
}
