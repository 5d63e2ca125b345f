package io.plykit.chess.codec.model.moves;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;

/** The outcome of captures on one square, each side using its cheapest piece and stopping when it likes. */
final class StaticExchange {
    private static final int[] WORTH = {1, 3, 3, 5, 9, 50};

    private StaticExchange() {}

    static int worth(int role) {
        return WORTH[role];
    }

    /** What they win, in pawns, by starting to capture our piece on this square. Pins are ignored. */
    static int loss(Board board, int square) {
        return gain(board, square, board.occupied(), board.theirs, WORTH[board.roleAt(square)]);
    }

    private static int gain(Board board, int square, long occupied, long side, int prize) {
        long target = 1L << square;
        long attackers = side
                & occupied
                & ((board.pawns & (side == board.ours ? Attacks.pawnsDown(target) : Attacks.pawnsUp(target)))
                        | (board.knights & Attacks.knight(square))
                        | ((board.bishops | board.queens) & Attacks.bishop(square, occupied))
                        | ((board.rooks | board.queens) & Attacks.rook(square, occupied))
                        | (board.kings & Attacks.king(square)));
        if (attackers == 0) {
            return 0;
        }
        int role = Board.PAWN;
        while ((attackers & board.withRole(role)) == 0) {
            role++;
        }
        long capturer = Long.lowestOneBit(attackers & board.withRole(role));
        return Math.max(0, prize - gain(board, square, occupied ^ capturer, board.occupied() ^ side, WORTH[role]));
    }
}
