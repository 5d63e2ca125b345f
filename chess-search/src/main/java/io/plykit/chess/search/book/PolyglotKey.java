package io.plykit.chess.search.book;

import static java.lang.Long.numberOfTrailingZeros;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Objects;

/**
 * The key that Polyglot's format gives to each position of a game, kept up to date move by move. It is the XOR of a
 * published random number for each piece, each castling right, the file of an en passant capture, and White to move.
 */
final class PolyglotKey {
    private static final int CASTLING = 768;
    private static final int EN_PASSANT = 772;
    private static final int WHITE_TO_MOVE = 780;
    private static final long[] RANDOM = readNumbers();

    private final Board board = new Board();
    private long ofPieces;
    private long ofCastling;
    private long ofEnPassant;

    private static long[] readNumbers() {
        try (InputStream in = Objects.requireNonNull(PolyglotKey.class.getResourceAsStream("polyglot-keys.txt"))) {
            String text = new String(in.readAllBytes(), US_ASCII);
            // After a line of comment, each number has 16 digits and a space or a line end.
            String digits = text.substring(text.indexOf('\n') + 1).replace("\r", "");
            long[] numbers = new long[WHITE_TO_MOVE + 1];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = HexFormat.fromHexDigitsToLong(digits, 17 * i, 17 * i + 16);
            }
            return numbers;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long value() {
        return ofPieces ^ ofCastling ^ ofEnPassant ^ (board.flip == 0 ? RANDOM[WHITE_TO_MOVE] : 0);
    }

    /** The position that it is the key of. */
    Board board() {
        return board;
    }

    void set(PolyglotKey other) {
        board.set(other.board);
        ofPieces = other.ofPieces;
        ofCastling = other.ofCastling;
        ofEnPassant = other.ofEnPassant;
    }

    void set(Board position) {
        board.set(position);
        ofPieces = 0;
        for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
            ofPieces ^= ofPiece(numberOfTrailingZeros(rest), numberOfTrailingZeros(rest));
        }
        ofCastling = ofCastling();
        ofEnPassant = board.enPassant == 0 ? 0 : RANDOM[EN_PASSANT + (numberOfTrailingZeros(board.enPassant) & 7)];
    }

    /** Goes on to the position after a move. */
    void play(int move, Board after) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        boolean isPawn = (board.pawns >>> from & 1) != 0;
        boolean isEnPassant = isPawn && board.enPassant == 1L << to;
        if (move == Moves.NULL || Moves.promotion(move) != 0 || isEnPassant || board.isCastling(move)) {
            set(after);
            return;
        }
        ofPieces ^= ofPiece(from, from) ^ ofPiece(from, to) ^ (ofPiece(to, to) & -(board.theirs >>> to & 1));
        // A pawn beside the one that has made a double step counts, even if it may not capture.
        boolean offersCapture =
                isPawn && to - from == 16 && (Attacks.pawnsUp(1L << to >>> 8) & board.pawns & board.theirs) != 0;
        ofEnPassant = offersCapture ? RANDOM[EN_PASSANT + (to & 7)] : 0;
        boolean losesRights = Long.reverseBytes(board.castling) != after.castling;
        board.set(after);
        if (losesRights) {
            ofCastling = ofCastling();
        }
    }

    /** The number for the piece that stands on one square, if it stood on another. */
    private long ofPiece(int standing, int square) {
        int isWhite = (int) (board.ours >>> standing & 1) ^ (board.flip >> 5);
        return RANDOM[64 * (2 * board.roleAt(standing) + isWhite) + (square ^ board.flip)];
    }

    /** The rights are in the order White short, White long, Black short, Black long. */
    private long ofCastling() {
        long key = 0;
        for (long rest = board.castling; rest != 0; rest &= rest - 1) {
            int rook = numberOfTrailingZeros(rest);
            boolean isBlack = (rook ^ board.flip) >= 56;
            key ^= RANDOM[CASTLING + (isBlack ? 2 : 0) + (rook < kingOf(rook) ? 1 : 0)];
        }
        return key;
    }

    private int kingOf(int castlingRook) {
        return castlingRook < 8 ? board.ourKing() : board.theirKing();
    }

    /** In Chess960 a rook may have the right to castle while another stands outside it. No key can say that. */
    boolean isAmbiguous() {
        for (long rest = board.chess960 ? board.castling : 0; rest != 0; rest &= rest - 1) {
            int rook = numberOfTrailingZeros(rest);
            long home = rook < 8 ? Attacks.RANK_1 & board.ours : Attacks.RANK_8 & board.theirs;
            long outside = rook < kingOf(rook) ? (1L << rook) - 1 : -2L << rook;
            if ((board.rooks & home & outside) != 0) {
                return true;
            }
        }
        return false;
    }
}
