package io.plykit.chess.codec.key;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;

/**
 * Checks a board that was decoded from a key or a position code, since arbitrary bytes can spell one that no FEN does.
 */
public final class DecodedBoard {
    private DecodedBoard() {}

    /** Refuses a board that cannot be played from, and marks it as Chess960 if its castling rights need that. */
    public static Board checked(Board board) {
        try {
            Fen.requirePlayable(board);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("its board cannot be played from", e);
        }
        if (board.enPassant != 0) {
            board.offerEnPassant(board.enPassant);
            if (board.enPassant == 0) {
                throw new IllegalArgumentException("it names an en passant capture that is not legal");
            }
        }
        board.chess960 = board.castling != Fen.ordinaryCastling(board);
        return board;
    }

    public static int counter(long value) {
        if (value > Board.MAX_COUNTER) {
            throw new IllegalArgumentException("it holds a move counter that is too large");
        }
        return (int) value;
    }
}
