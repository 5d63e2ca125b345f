package io.plykit.chess.bitboard;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** Spells legal moves in standard algebraic notation. Archives predict text with it, so it can never change. */
public final class SanWriter {
    /** The most bytes that a move takes, its check sign included. */
    public static final int LONGEST = 8;

    private static final byte[] LETTERS = "PNBRQK".getBytes(US_ASCII);
    private static final byte[] CASTLING = "O-O-O".getBytes(US_ASCII);

    private SanWriter() {}

    public static String spell(Board board, int move) {
        byte[] text = new byte[LONGEST];
        int length = write(board, move, text, 0);
        Board after = board.copy();
        after.play(move);
        return new String(text, 0, addSign(after, new MoveGenerator(), text, length), US_ASCII);
    }

    /** Adds the sign of check or mate that the move to this board deserves, if any, and returns where the move then ends. */
    public static int addSign(Board after, MoveGenerator generator, byte[] out, int end) {
        if (!after.inCheck()) {
            return end;
        }
        out[end] = (byte) (generator.generate(after).canMove() ? '+' : '#');
        return end + 1;
    }

    /** Writes the move without its check sign, and returns where it ends. */
    public static int write(Board board, int move, byte[] out, int start) {
        int at = start;
        int from = Moves.from(move);
        int to = Moves.to(move);
        if (move == Moves.NULL) {
            out[at++] = '-';
            out[at++] = '-';
            return at;
        } else if (board.isCastling(move)) {
            System.arraycopy(CASTLING, 0, out, at, to > from ? 3 : 5);
            return at + (to > from ? 3 : 5);
        }
        int role = board.roleAt(from);
        boolean capture = role == Board.PAWN ? ((from ^ to) & 7) != 0 : (board.theirs >>> to & 1) != 0;
        if (role != Board.PAWN) {
            out[at++] = LETTERS[role];
            at = disambiguate(board, role, move, out, at);
        } else if (capture) {
            out[at++] = file(from);
        }
        out[at] = 'x';
        at += capture ? 1 : 0;
        out[at++] = file(to);
        out[at++] = rank(to ^ board.flip);
        if (Moves.promotion(move) != 0) {
            out[at++] = '=';
            out[at++] = LETTERS[Moves.promotion(move)];
        }
        return at;
    }

    private static int disambiguate(Board board, int role, int move, byte[] out, int start) {
        int at = start;
        int from = Moves.from(move);
        long rivals = board.withRole(role) & board.ours & ~(1L << from);
        if (rivals != 0) {
            rivals = board.movers(role, Moves.to(move), rivals);
        }
        if (rivals != 0) {
            boolean sameFile = (rivals & Attacks.FILE_A << (from & 7)) != 0;
            if (!sameFile || (rivals & Attacks.RANK_1 << (from & 56)) != 0) {
                out[at++] = file(from);
            }
            if (sameFile) {
                out[at++] = rank(from ^ board.flip);
            }
        }
        return at;
    }

    private static byte file(int square) {
        return (byte) ('a' + (square & 7));
    }

    private static byte rank(int square) {
        return (byte) ('1' + (square >> 3));
    }
}
