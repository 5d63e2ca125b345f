package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.archive.mixing.Flags;
import io.plykit.chess.bitboard.Board;

/** Codes move numbers, which are nearly always the board's, and the dots after them. */
final class MoveNumbers {
    private static final int MOST_DIGITS = 9;

    private final Streams streams;
    private final Recurring dots;
    private final Flags expected = new Flags(1);

    MoveNumbers(Streams streams) {
        this.streams = streams;
        dots = new Recurring(streams, Topic.DOTS, 2);
    }

    /** Whether a token begins with a number of the usual form. */
    static boolean isPlain(byte[] text, int from, int to) {
        return text[from] >= '1' && text[from] <= '9' && digitsEnd(text, from, to) - from <= MOST_DIGITS;
    }

    private static int digitsEnd(byte[] text, int from, int to) {
        int i = from;
        while (i < to && Bytes.isDigit(text[i])) {
            i++;
        }
        return i;
    }

    /** Returns by how much the number was ahead of the board's, which is then expected of the next. */
    int code(Board board, int offset, SourceGame source, int token, Bytes out) {
        byte[] text = source.flat.array;
        int end = digitsEnd(text, source.starts[token], source.ends[token]);
        int given = 0;
        for (int i = source.starts[token]; i < end; i++) {
            given = 10 * given + text[i] - '0';
        }
        int number = board.fullmoves + offset;
        if (!expected.code(streams.layout.coder, 0, given == number)) {
            number = board.fullmoves
                    + (int) streams.layout
                            .about(Topic.MOVE_NUMBER.id(), offset, 0)
                            .signed(given - board.fullmoves, 4);
        }
        out.addNumber(number, 1);
        out.add(dots.code(board.flip >> 5, text, end, source.ends[token]));
        return number - board.fullmoves;
    }
}
