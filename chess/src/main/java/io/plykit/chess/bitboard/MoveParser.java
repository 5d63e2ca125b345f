package io.plykit.chess.bitboard;

import static java.lang.Long.numberOfTrailingZeros;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/** Reads a move in SAN, long algebraic notation or UCI, as people write them. It never guesses. */
public final class MoveParser {
    /** The text is no move in any position. */
    public static final int INVALID = -1;

    public static final int ILLEGAL = -2;
    public static final int AMBIGUOUS = -3;

    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "<>", "@@@@");

    /** By letter, one more than the role that it names, or 0. */
    private static final byte[] ROLES = new byte[256];

    static {
        for (int role = Board.PAWN; role <= Board.KING; role++) {
            ROLES["PNBRQK".charAt(role)] = (byte) (role + 1);
        }
    }

    private MoveParser() {}

    /** Returns the packed move, or one of the three negative faults. Check signs and capture signs are not checked. */
    public static int parse(Board board, byte[] text, int start, int limit) {
        int end = limit;
        while (end > start && (text[end - 1] == '+' || text[end - 1] == '#')) {
            end--;
        }
        if (end - start < 2 || end - start > 16) {
            return INVALID;
        }
        byte first = text[start];
        if (first == 'O'
                || first == '0'
                || first == 'o'
                || first == '-'
                || first == 'Z'
                || first == '<'
                || first == '@') {
            return castlingOrNull(board, text, start, end);
        }
        int at = start;
        int role = ROLES[first & 255] - 1;
        if (role >= 0) {
            at++;
        } else if (first < 0 && end - at > 3) {
            role = figurine(text, at);
            at += role >= 0 ? 3 : 0;
        }
        int promotion = 0;
        if (!isRank(text[end - 1])) {
            boolean drawn = text[end - 1] < 0 && end - at > 3;
            promotion = drawn ? figurine(text, end - 3) : ROLES[text[end - 1] & 0xDF] - 1;
            end -= drawn ? 3 : 1;
            if (promotion <= Board.PAWN) {
                return INVALID;
            }
            end -= text[end - 1] == '=' ? 1 : 0;
        }
        if (end - at < 2 || !isFile(text[end - 2]) || !isRank(text[end - 1])) {
            return INVALID;
        }
        int to = (text[end - 2] - 'a' + (text[end - 1] - '1') * 8) ^ board.flip;
        end -= 2;
        long origins = -1L;
        if (at < end && isFile(text[at])) {
            origins = Attacks.FILE_A << (text[at++] - 'a');
        } else if (role <= Board.PAWN) {
            origins = Attacks.FILE_A << (to & 7);
        }
        boolean ranked = at < end && isRank(text[at]);
        if (ranked) {
            origins &= Attacks.RANK_1 << ((text[at++] - '1') * 8 ^ board.flip);
        }
        if (at < end && !isJoiner(text, at, end)) {
            return INVALID;
        } else if (ranked && Long.bitCount(origins) == 1 && (role >= 0 || isFile(first))) {
            return fromSquare(board, role, Moves.of(numberOfTrailingZeros(origins), to, promotion));
        } else if (role < 0 && !isFile(first)) {
            return INVALID;
        }
        return among(board, Math.max(role, Board.PAWN), origins, to, promotion);
    }

    /** Says what a negative result of {@link #parse} means. */
    public static String describe(int fault, byte[] text, int start, int end) {
        String shown = new String(text, start, Math.min(end - start, 24), UTF_8) + (end - start > 24 ? "..." : "");
        return switch (fault) {
            case ILLEGAL -> "illegal move " + shown;
            case AMBIGUOUS -> "ambiguous move " + shown;
            default -> "'" + shown + "' is not a move in English algebraic notation";
        };
    }

    private static int among(Board board, int role, long origins, int to, int promotion) {
        long movers = board.movers(role, to, origins);
        if (movers == 0 || promotion == Board.KING || (role == Board.PAWN && to >= 56) != (promotion != 0)) {
            return ILLEGAL;
        }
        return Long.bitCount(movers) > 1 ? AMBIGUOUS : Moves.of(numberOfTrailingZeros(movers), to, promotion);
    }

    private static int fromSquare(Board board, int role, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        if (from == to || (role >= 0 && role != board.roleAt(from))) {
            return ILLEGAL;
        }
        int meant = withCastling(board, move);
        return board.isLegal(meant) ? meant : ILLEGAL;
    }

    /**
     * Boards and engines castle by moving the king to where it lands, such as from e1 to g1. Returns such a move as the
     * king moving onto its rook, and any other move as it is.
     */
    public static int withCastling(Board board, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        boolean kingLeaps =
                from == board.ourKing() && from < 8 && Math.abs(to - from) > 1 && move == Moves.of(from, to);
        if (!kingLeaps || to != (to > from ? 6 : 2) || board.isLegal(move)) {
            return move;
        }
        int castling = castling(board, to > from);
        return castling == ILLEGAL ? move : castling;
    }

    private static int castlingOrNull(Board board, byte[] text, int start, int end) {
        int noughts = 0;
        for (int i = start; i < end; i++) {
            if (text[i] == 'O' || text[i] == '0' || text[i] == 'o') {
                noughts++;
            } else if (text[i] != '-' && text[i] >= 0) {
                noughts = -100;
            }
        }
        if (text[start] != '-' && (noughts == 2 || noughts == 3)) {
            return castling(board, noughts == 2);
        }
        String word = new String(text, start, end - start, UTF_8);
        if (NULL_MOVES.contains(word)) {
            return board.inCheck() ? ILLEGAL : Moves.NULL;
        }
        return INVALID;
    }

    private static int castling(Board board, boolean kingside) {
        long rook = board.castlingRook(kingside);
        int square = numberOfTrailingZeros(rook);
        return rook != 0 && board.mayCastle(square) ? Moves.of(board.ourKing(), square) : ILLEGAL;
    }

    /** The role of the UTF-8 chess symbol here, from U+2654 to U+265F, or -1. */
    private static int figurine(byte[] text, int at) {
        int index = (text[at + 2] & 255) - 0x94;
        boolean symbol = text[at] == (byte) 0xE2 && text[at + 1] == (byte) 0x99 && index >= 0 && index < 12;
        return symbol ? Board.KING - index % 6 : -1;
    }

    private static boolean isJoiner(byte[] text, int at, int end) {
        if (end - at == 1) {
            return text[at] == 'x' || text[at] == '-' || text[at] == ':' || text[at] == 'X';
        }
        String joiner = new String(text, at, end - at, UTF_8);
        return joiner.equals("\u00D7") || joiner.equals("\u2013");
    }

    private static boolean isFile(byte c) {
        return c >= 'a' && c <= 'h';
    }

    private static boolean isRank(byte c) {
        return c >= '1' && c <= '8';
    }
}
