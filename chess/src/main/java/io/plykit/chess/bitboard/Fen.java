package io.plykit.chess.bitboard;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.StringTokenizer;

/** Boards to and from FEN. Castling is read as X-FEN or Shredder-FEN, and written as X-FEN. */
public final class Fen {
    /** No FEN has more bytes, even of a decoded board that is still to be checked, where every rook may castle. */
    static final int LONGEST = 120;

    private static final String LETTERS = "PNBRQKpnbrqk";
    private static final long CORNERS = 0x8100000000000081L;

    private Fen() {}

    /**
     * Reads four, five or six fields. Rights to castle or capture en passant that the board does not bear out are
     * dropped. The board is Chess960 if the caller says so, or if its castling rights only make sense that way.
     *
     * @throws IllegalArgumentException if the text is no FEN, or the position cannot be played from
     */
    public static Board parse(String fen, boolean chess960) {
        var fields = new StringTokenizer(fen, " \t\r\n\u00A0");
        int count = fields.countTokens();
        if (count < 4 || count > 6) {
            throw invalid("it needs four or six fields, and has " + count);
        }
        Board board = place(fields.nextToken());
        String side = fields.nextToken();
        if (!side.equalsIgnoreCase("w") && !side.equalsIgnoreCase("b")) {
            throw invalid("the side to move must be w or b");
        }
        board.chess960 = chess960;
        grantCastling(board, fields.nextToken());
        if (side.equalsIgnoreCase("b")) {
            board.turn();
        }
        requirePlayable(board);
        String passed = fields.nextToken();
        if (passed.length() == 2 && "abcdefgh".indexOf(passed.charAt(0)) >= 0 && "36".indexOf(passed.charAt(1)) >= 0) {
            board.offerEnPassant(1L << ((passed.charAt(0) - 'a' + (passed.charAt(1) - '1') * 8) ^ board.flip));
        } else if (!passed.equals("-")) {
            throw invalid("the en passant field must be - or a square on rank 3 or 6");
        }
        board.halfmoves = count > 4 ? counter(fields.nextToken()) : 0;
        board.fullmoves = count > 5 ? Math.max(1, counter(fields.nextToken())) : 1;
        return board;
    }

    /** Refuses a placement that the rules cannot go on from. Any number of pieces is fine. */
    public static void requirePlayable(Board board) {
        requireKings(board);
        if ((board.pawns & (RANK_1 | RANK_8)) != 0) {
            throw invalid("a pawn stands on the first or last rank");
        }
        Board other = board.copy();
        other.turn();
        if (other.inCheck()) {
            throw invalid("the side that is not to move is in check");
        }
    }

    private static void requireKings(Board board) {
        if (bitCount(board.kings & board.ours) != 1 || bitCount(board.kings & board.theirs) != 1) {
            throw invalid("each side needs exactly one king");
        }
    }

    private static Board place(String placement) {
        var board = new Board();
        String[] ranks = placement.split("/", 10);
        if (ranks.length != 8) {
            throw invalid("the board needs eight ranks");
        }
        for (int rank = 7; rank >= 0; rank--) {
            String row = ranks[7 - rank];
            int file = 0;
            for (int i = 0; i < row.length() && file <= 8; i++) {
                char c = row.charAt(i);
                int piece = LETTERS.indexOf(c);
                if (piece >= 0) {
                    board.put(rank * 8 + file++, piece % 6, piece < 6);
                } else if (c >= '1' && c <= '8') {
                    file += c - '0';
                } else {
                    throw invalid("'" + c + "' is no piece");
                }
            }
            if (file != 8) {
                throw invalid("rank " + (rank + 1) + " does not have eight squares");
            }
        }
        requireKings(board);
        return board;
    }

    private static void grantCastling(Board board, String rights) {
        if (rights.equals("-")) {
            return;
        }
        boolean allFound = true;
        for (int i = 0; i < rights.length(); i++) {
            char letter = rights.charAt(i);
            if (rights.length() > 4 || "KQABCDEFGHkqabcdefgh".indexOf(letter) < 0) {
                throw invalid("castling rights must be - or up to four of KQkq and the rooks' files");
            }
            long home = letter < 'a' ? board.ours & RANK_1 : board.theirs & RANK_8;
            long king = board.kings & home;
            long rook = king == 0 ? 0 : rookNamed(Character.toLowerCase(letter), board.rooks & home, king);
            if ((board.castling & home & wing(rook, king) & ~rook) != 0) {
                throw invalid("two rooks on one side of a king may not both castle");
            }
            board.castling |= rook;
            allFound &= rook != 0;
        }
        // Editors write KQkq whatever stands on the board, and that is no sign of Chess960.
        if (allFound && board.castling != ordinaryCastling(board)) {
            board.chess960 = true;
        } else if (!board.chess960) {
            board.castling = ordinaryCastling(board);
        }
    }

    /** Those of a board's castling rights that ordinary chess could have. */
    public static long ordinaryCastling(Board board) {
        long homes = (RANK_1 & -((board.kings & board.ours) >>> 4 & 1))
                | (RANK_8 & -((board.kings & board.theirs) >>> 60 & 1));
        return board.castling & CORNERS & homes;
    }

    private static long rookNamed(char letter, long rooks, long king) {
        return switch (letter) {
            case 'k' -> Long.highestOneBit(rooks & -king);
            case 'q' -> Long.lowestOneBit(rooks & (king - 1));
            default -> rooks & Attacks.FILE_A << (letter - 'a');
        };
    }

    /** The squares on the same side of a king as a rook of its rank. */
    private static long wing(long rook, long king) {
        return rook == 0 ? 0 : (rook & -king) != 0 ? -king : king - 1;
    }

    private static int counter(String field) {
        if (field.length() > 9 || !field.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw invalid("a move counter must be a number of at most nine digits");
        }
        return Integer.parseInt(field);
    }

    private static IllegalArgumentException invalid(String reason) {
        return new IllegalArgumentException("invalid FEN: " + reason);
    }

    public static String sixFields(Board board) {
        byte[] text = new byte[LONGEST];
        return new String(text, 0, write(board, text), US_ASCII);
    }

    public static String fourFields(Board board) {
        byte[] text = new byte[LONGEST];
        return new String(text, 0, writeFourFields(board, text), US_ASCII);
    }

    /** Writes all six fields at the start of an array of {@link #LONGEST} bytes, and returns their length. */
    private static int write(Board board, byte[] out) {
        return writeCounters(board, out, writeFourFields(board, out));
    }

    /** The name of a square as White sees it. */
    public static String square(int square) {
        return new String(new char[] {(char) ('a' + (square & 7)), (char) ('1' + (square >> 3))});
    }

    private static int writeFourFields(Board board, byte[] out) {
        int at = 0;
        for (int rank = 7; rank >= 0; rank--) {
            at = writeRank(board, rank, out, at);
            out[at++] = (byte) (rank > 0 ? '/' : ' ');
        }
        return writeSideAndRights(board, out, at);
    }

    /** Writes the second to the fourth field, and returns where they end. */
    static int writeSideAndRights(Board board, byte[] out, int start) {
        long white = board.flip == 0 ? board.ours : board.theirs;
        long black = board.occupied() ^ white;
        int at = start;
        out[at++] = (byte) (board.flip == 0 ? 'w' : 'b');
        out[at++] = ' ';
        at = writeCastling(board, white & RANK_1 << board.flip, 'A', out, at);
        at = writeCastling(board, black & RANK_8 >>> board.flip, 'a', out, at);
        if (board.castling == 0) {
            out[at++] = '-';
        }
        out[at++] = ' ';
        if (board.enPassant == 0) {
            out[at++] = '-';
        } else {
            out[at++] = (byte) ('a' + (numberOfTrailingZeros(board.enPassant) & 7));
            out[at++] = (byte) (board.flip == 0 ? '6' : '3');
        }
        return at;
    }

    /**
     * Writes a rank, counted from 0 as White sees it, and returns where it ends. A run of no empty squares is written
     * too, and then written over, which saves a branch that cannot be predicted. So it may spoil one more byte.
     */
    static int writeRank(Board board, int rank, byte[] out, int start) {
        long black = board.flip == 0 ? board.theirs : board.ours;
        int firstSquare = rank * 8 ^ board.flip;
        int at = start;
        int next = firstSquare;
        for (long set = board.occupied() & RANK_1 << firstSquare; set != 0; set &= set - 1) {
            int square = numberOfTrailingZeros(set);
            out[at] = (byte) ('0' + square - next);
            at += (next - square) >>> 31;
            out[at++] = (byte) LETTERS.charAt(board.roleAt(square) + 6 * (int) (black >>> square & 1));
            next = square + 1;
        }
        out[at] = (byte) ('0' + firstSquare + 8 - next);
        return at + ((next - firstSquare - 8) >>> 31);
    }

    /** Writes the rights of the side that has these pieces on its first rank. */
    private static int writeCastling(Board board, long home, char fileA, byte[] out, int start) {
        int at = start;
        for (long set = board.castling & home; set != 0; set ^= Long.highestOneBit(set)) {
            long rook = Long.highestOneBit(set);
            char side = (rook & -(board.kings & home)) != 0 ? 'k' : 'q';
            boolean outermost = rook == rookNamed(side, board.rooks & home, board.kings & home);
            out[at++] = (byte) (fileA + (outermost ? side - 'a' : numberOfTrailingZeros(rook) & 7));
        }
        return at;
    }

    /** Writes the last two fields, each after a space. */
    static int writeCounters(Board board, byte[] out, int start) {
        return writeCounter(board.fullmoves, out, writeCounter(board.halfmoves, out, start));
    }

    /** Writes a space and a number. */
    private static int writeCounter(int number, byte[] out, int start) {
        out[start] = ' ';
        int last = start + 1;
        for (int rest = number / 10; rest > 0; rest /= 10) {
            last++;
        }
        for (int at = last, rest = number; at > start; at--, rest /= 10) {
            out[at] = (byte) ('0' + rest % 10);
        }
        return last + 1;
    }
}
