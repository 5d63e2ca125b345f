package io.plykit.chess.codec.game;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Coder;

/** The {@code squares} codec: six bits for the to-square as UCI names it, and two more for a promotion. */
final class SquaresTranscript extends PlainTranscript {
    SquaresTranscript(int firstByte) {
        super(firstByte);
    }

    @Override
    int destination(Coder coder, int from, int move) {
        Board board = board();
        boolean kingLeaps = !board.chess960 && from == 4 && board.ourKing() == 4;
        int named = kingLeaps && board.isCastling(move) ? (Moves.to(move) == 7 ? 6 : 2) : Moves.to(move);
        int to = square(coder, named);
        if (kingLeaps && (to == 6 || to == 2)) {
            return Moves.of(from, to == 6 ? 7 : 0);
        }
        boolean promotes = board.roleAt(from) == Board.PAWN && to >= 56;
        return Moves.of(from, to, promotes ? promotion(coder, Moves.promotion(move)) : 0);
    }
}
