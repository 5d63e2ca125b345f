package io.plykit.chess.codec.game;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Coder;

/** The {@code pieces} codec: the destination among those of the piece that moves, as the mover sees the board. */
final class PiecesTranscript extends PlainTranscript {
    /** By role, the width of the field. */
    private static final int[] WIDTHS = {4, 3, 4, 4, 5, 3};

    // Steps as files and ranks. Knights and kings go clockwise from straight ahead.
    private static final int[][] PAWN_STEPS = {{0, 2}, {0, 1}, {-1, 1}, {1, 1}};
    private static final int[][] KNIGHT_STEPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
    };
    private static final int[][] KING_STEPS = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    private static final int[] GRAY_PROMOTIONS = {Board.KNIGHT, Board.BISHOP, Board.QUEEN, Board.ROOK};

    PiecesTranscript(int firstByte) {
        super(firstByte);
    }

    @Override
    int destination(Coder coder, int from, int move) {
        int role = board().roleAt(from);
        int field = 0;
        while (!coder.decodes() && meaning(role, from, field) != move) {
            field++;
        }
        return meaning(role, from, (int) coder.bits(field, WIDTHS[role]));
    }

    /** The move that a field stands for, or the null move if it leaves the board. */
    private int meaning(int role, int from, int field) {
        return switch (role) {
            case Board.PAWN -> pawn(from, field);
            case Board.KNIGHT -> step(from, KNIGHT_STEPS[field]);
            case Board.BISHOP -> slide(from, 2 + (field >> 3), field & 7);
            case Board.ROOK, Board.QUEEN -> slide(from, field >> 3, field & 7);
            default ->
                from < 8 && (field == 3 || field == 5) ? castle(from, field == 3) : step(from, KING_STEPS[field]);
        };
    }

    private static int pawn(int from, int field) {
        int move = step(from, PAWN_STEPS[field < 4 ? field : field >> 2]);
        return field < 4 || move == Moves.NULL ? move : move | Moves.of(0, 0, GRAY_PROMOTIONS[field & 3]);
    }

    /** Along the rank to a file, along the file to a rank, or along the rising or the falling diagonal to a file. */
    private static int slide(int from, int line, int place) {
        int files = place - (from & 7);
        return switch (line) {
            case 0 -> step(from, files, 0);
            case 1 -> step(from, 0, place - (from >> 3));
            case 2 -> step(from, files, files);
            default -> step(from, files, -files);
        };
    }

    private int castle(int king, boolean kingside) {
        long rook = board().castlingRook(kingside);
        return rook == 0 ? Moves.NULL : Moves.of(king, Long.numberOfTrailingZeros(rook));
    }

    private static int step(int from, int... step) {
        int file = (from & 7) + step[0];
        int rank = (from >> 3) + step[1];
        return ((file | rank) & ~7) != 0 ? Moves.NULL : Moves.of(from, 8 * rank + file);
    }
}
