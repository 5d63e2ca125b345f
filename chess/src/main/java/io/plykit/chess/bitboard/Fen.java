package io.plykit.chess.bitboard;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.StringTokenizer;

/** Boards to and from FEN. Castling is read as X-FEN or Shredder-FEN, and written as X-FEN. */
public final class Fen {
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
        return fourFields(board) + " " + board.halfmoves + " " + board.fullmoves;
    }

    public static String fourFields(Board board) {
        Board white = board.copy();
        if (white.flip != 0) {
            white.turn();
        }
        var fen = new StringBuilder(90);
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, white, rank);
            fen.append(rank > 0 ? '/' : ' ');
        }
        fen.append(board.flip == 0 ? "w " : "b ");
        appendCastling(fen, white, RANK_1, 'A');
        appendCastling(fen, white, RANK_8, 'a');
        fen.append(board.castling == 0 ? "- " : " ");
        return fen.append(board.enPassant == 0 ? "-" : square(numberOfTrailingZeros(board.enPassant) ^ board.flip))
                .toString();
    }

    /** The name of a square as White sees it. */
    public static String square(int square) {
        return new String(new char[] {(char) ('a' + (square & 7)), (char) ('1' + (square >> 3))});
    }

    private static void appendRank(StringBuilder fen, Board white, int rank) {
        int next = rank * 8;
        for (long set = white.occupied() & RANK_1 << next; set != 0; set &= set - 1) {
            int square = numberOfTrailingZeros(set);
            if (square > next) {
                fen.append(square - next);
            }
            fen.append(LETTERS.charAt(white.roleAt(square) + 6 * (int) (white.theirs >>> square & 1)));
            next = square + 1;
        }
        if (next < rank * 8 + 8) {
            fen.append(rank * 8 + 8 - next);
        }
    }

    private static void appendCastling(StringBuilder fen, Board white, long rank, char fileA) {
        long home = rank & (rank == RANK_1 ? white.ours : white.theirs);
        for (long set = white.castling & rank; set != 0; set ^= Long.highestOneBit(set)) {
            long rook = Long.highestOneBit(set);
            char side = (rook & -(white.kings & home)) != 0 ? 'k' : 'q';
            boolean outermost = rook == rookNamed(side, white.rooks & home, white.kings & home);
            fen.append((char) (fileA + (outermost ? side - 'a' : numberOfTrailingZeros(rook) & 7)));
        }
    }
}
