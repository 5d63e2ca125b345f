package io.plykit.chess.bitboard;

import java.util.HashMap;
import java.util.Map;

/** The 960 starting positions, by their usual numbers. */
public final class StartPositions {
    /** The number of the ordinary one. */
    public static final int STANDARD = 518;

    private static final Board ORDINARY = arrange(STANDARD);

    private StartPositions() {}

    public static Board standard() {
        return ORDINARY.copy();
    }

    public static Board chess960(int number) {
        Board board = arrange(number);
        board.chess960 = true;
        return board;
    }

    /** Whether this is the start of an ordinary game, counters included. */
    public static boolean isStandard(Board board) {
        return !board.chess960 && isAtStart(board, ORDINARY);
    }

    /** The number of the Chess960 game that starts from this board, or -1. */
    public static int chess960Number(Board board) {
        int number = Numbers.BY_HASH.getOrDefault(board.hash(), -1);
        return board.chess960 && number >= 0 && isAtStart(board, arrange(number)) ? number : -1;
    }

    private static boolean isAtStart(Board board, Board start) {
        return board.samePosition(start) && board.halfmoves == 0 && board.fullmoves == 1;
    }

    private static Board arrange(int number) {
        var board = new Board();
        place(board, number % 4 * 2 + 1, Board.BISHOP);
        place(board, number / 4 % 4 * 2, Board.BISHOP);
        place(board, freeFile(board, number / 16 % 6), Board.QUEEN);
        int first = 0;
        int second = number / 96;
        for (; second >= 4 - first; first++) {
            second -= 4 - first;
        }
        place(board, freeFile(board, first), Board.KNIGHT);
        place(board, freeFile(board, first + second), Board.KNIGHT);
        for (int role : new int[] {Board.ROOK, Board.KING, Board.ROOK}) {
            place(board, freeFile(board, 0), role);
        }
        board.castling = board.rooks;
        return board;
    }

    private static int freeFile(Board board, int skipped) {
        long free = ~board.ours;
        for (int i = 0; i < skipped; i++) {
            free &= free - 1;
        }
        return Long.numberOfTrailingZeros(free);
    }

    private static void place(Board board, int file, int role) {
        board.put(file, role, true);
        board.put(file + 8, Board.PAWN, true);
        board.put(file + 48, Board.PAWN, false);
        board.put(file + 56, role, false);
    }

    private static final class Numbers {
        static final Map<Long, Integer> BY_HASH = new HashMap<>();

        static {
            for (int number = 0; number < 960; number++) {
                BY_HASH.put(arrange(number).hash(), number);
            }
        }
    }
}
