package io.plykit.chess.search.condition;

import io.plykit.chess.Game;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.search.where.Expression;
import org.jspecify.annotations.Nullable;

/** A test of a game at one ply. */
public sealed interface PlyTest {
    /**
     * The men stand exactly as on a board, which must not be changed.
     *
     * @param fields how many of a FEN's first four fields are given: placement, side to move, castling, en passant
     * @param moves the moves from the usual start by which the position was given, if it was
     */
    record Placement(Board board, int fields, @Nullable Game moves) implements PlyTest {
        public static final int ALL_FIELDS = 4;

        public static Placement after(Game moves) {
            return new Placement(Bridge.board(moves.position()), ALL_FIELDS, moves);
        }

        public boolean namesTurn() {
            return fields > 1;
        }

        public boolean namesRights() {
            return fields > 2;
        }

        /** Whether a board with these men and this side to move also has the rights that are given. */
        public boolean hasRights(Board other) {
            return !namesRights()
                    || (other.castling == board.castling
                            && (fields < ALL_FIELDS || other.enPassant == board.enPassant));
        }

        /** The men and any side to move. */
        public PositionPattern pattern() {
            int mover = PositionPattern.colorToMove(board);
            PositionPattern pattern = namesTurn() ? PositionPattern.ANY.withTurn(mover) : PositionPattern.ANY;
            for (int color = PositionPattern.WHITE; color <= PositionPattern.BLACK; color++) {
                for (int role = Board.PAWN; role <= Board.KING; role++) {
                    long squares = board.withRole(role) & (color == mover ? board.ours : board.theirs);
                    if (role != Board.KING) {
                        pattern = pattern.withCount(color, role, Long.bitCount(squares), Long.bitCount(squares));
                    }
                    for (; squares != 0; squares &= squares - 1) {
                        pattern = pattern.withPiece(color, role, Long.numberOfTrailingZeros(squares) ^ board.flip);
                    }
                }
            }
            return pattern;
        }
    }

    /** Some men stand on some squares, whatever else does. */
    record Pieces(PositionPattern pattern) implements PlyTest {}

    /** The numbers of men are a pattern's, for so many positions from here or to the end of the line. */
    record Material(PositionPattern pattern, long stable) implements PlyTest {
        /** So that the middle of a trade is no ending. */
        public static final int USUAL_STABLE = 2;
    }

    /** An expression holds. */
    record Where(Expression expression) implements PlyTest {}
}
