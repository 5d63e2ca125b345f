package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.syntax.EightBytes;

/**
 * A move in standard algebraic notation, as a <em>word</em>: up to eight bytes in one long, the first of them lowest,
 * and zeros after them. Most moves are put together from tables, and the others are left to {@link SanWriter}.
 */
public final class MoveWords {
    /** By role and target: the squares from which a rival could make the move ambiguous, on an empty board. */
    private static final long[] RIVAL_SQUARES = new long[8 * 64];

    /** By role, whether it captures, and the file that it leaves: what stands before the target. */
    private static final int[] PREFIXES = new int[8 * 16];

    static {
        for (int to = 0; to < 64; to++) {
            RIVAL_SQUARES[Board.KNIGHT << 6 | to] = Attacks.knight(to);
            RIVAL_SQUARES[Board.BISHOP << 6 | to] = Attacks.diagonals(to);
            RIVAL_SQUARES[Board.ROOK << 6 | to] = Attacks.straights(to);
            RIVAL_SQUARES[Board.QUEEN << 6 | to] = Attacks.diagonals(to) | Attacks.straights(to);
        }
        for (int role = Board.PAWN; role <= Board.KING; role++) {
            for (int file = 0; file < 8; file++) {
                int letter = role == Board.PAWN ? 'a' + file : "PNBRQK".charAt(role);
                PREFIXES[role << 4 | file] = role == Board.PAWN ? 0 : letter;
                PREFIXES[role << 4 | 8 | file] = letter | 'x' << 8;
            }
        }
    }

    private final byte[] spelled = new byte[2 * SanWriter.LONGEST];

    /** The word of a legal move, without a sign of check. */
    public long word(Board board, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = board.roleAt(from);
        long sameRole = (board.knights & -(board.knights >>> from & 1))
                | (board.bishops & -(board.bishops >>> from & 1))
                | (board.rooks & -(board.rooks >>> from & 1))
                | (board.queens & -(board.queens >>> from & 1));
        long rivals = sameRole & board.ours & ~(1L << from) & RIVAL_SQUARES[role << 6 | to];
        long castlesOrEnPassant = (board.ours | board.enPassant) >>> to & 1;
        if ((rivals | castlesOrEnPassant | Moves.promotion(move)) != 0 || move == Moves.NULL) {
            int length = SanWriter.write(board, move, spelled, 0);
            return EightBytes.get(spelled, 0) & EightBytes.mask(length);
        }
        int captures = (int) (board.theirs >>> to & 1);
        int target = ('a' + (to & 7)) | ('1' + ((to ^ board.flip) >> 3)) << 8;
        return join(PREFIXES[role << 4 | captures << 3 | (from & 7)], target);
    }

    /** How many bytes a word has. */
    public static int length(long word) {
        return (Long.SIZE + 7 - Long.numberOfLeadingZeros(word)) >> 3;
    }

    /** One word and then another. They must fit together, and the first has at most seven bytes. */
    public static long join(long first, long second) {
        return first | second << (8 * length(first));
    }
}
