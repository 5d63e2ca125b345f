package io.plykit.chess.codec.model;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Coder;

/** A start position other than the ordinary one, in plain bits. docs/formats.md gives the layout. */
public final class StartCode {
    private StartCode() {}

    public static Board code(Coder coder, Board given) {
        boolean chess960 = coder.bits(given.chess960 ? 1 : 0, 1) != 0;
        if (chess960) {
            int number = (int) coder.bits(StartPositions.chess960Number(given) + 1, 10) - 1;
            if (number >= 960) {
                throw new IllegalArgumentException("it names no Chess960 position");
            } else if (number >= 0) {
                return StartPositions.chess960(number);
            }
        }
        Board board = placement(coder, given);
        board.flip = 56 * (int) coder.bits(given.flip / 56, 1);
        if (coder.bits(given.enPassant != 0 ? 1 : 0, 1) != 0) {
            board.enPassant = 1L << (40 + coder.bits(numberOfTrailingZeros(given.enPassant) & 7, 3));
        }
        board.halfmoves = (int) Math.min(coder.gamma(given.halfmoves), Integer.MAX_VALUE);
        board.fullmoves = (int) Math.min(coder.gamma(given.fullmoves - 1) + 1, Integer.MAX_VALUE);
        board.chess960 = chess960;
        Board checked = Fen.parse(Fen.sixFields(board), chess960);
        if (!checked.samePosition(board) || checked.chess960 != chess960) {
            throw new IllegalArgumentException("its start position has rights that the board does not bear out");
        }
        return board;
    }

    private static Board placement(Coder coder, Board given) {
        var board = new Board();
        for (int square = 0; square < 64; square++) {
            if (coder.bits(given.occupied() >>> square & 1, 1) != 0) {
                boolean our = coder.bits(given.theirs >>> square & 1, 1) == 0;
                int role = (int) coder.bits((given.castling >>> square & 1) != 0 ? 6 : given.roleAt(square), 3);
                if (role == 7 || (role == 6 && ((our ? RANK_1 : RANK_8) >>> square & 1) == 0)) {
                    throw new IllegalArgumentException("its start position holds something that is no piece");
                }
                board.put(square, role == 6 ? Board.ROOK : role, our);
                board.castling |= role == 6 ? 1L << square : 0;
            }
        }
        return board;
    }
}
