package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The positions of one line from some ply on, for tests that look ahead or back. It either follows a cursor, which it
 * moves only as far as it is asked about, or is filled by its owner.
 */
final class PlyWindow {
    private static final int OTHER_SIDE = 56;

    private Board[] boards = {};

    /** The real {@link Board#flip} of each board, and the move that led to it. */
    private int[] flips = {};

    private int[] moves = {};
    private int first;
    private int last;
    private int mirror;
    private @Nullable MainLine rest;

    /** Starts again at the position on which a cursor stands. */
    void follow(MainLine line) {
        first = line.ply();
        put(first, line.board(), 0);
        rest = line;
    }

    /** Starts a line that its owner goes on with {@link #put}. */
    void begin(Board start) {
        first = 0;
        rest = null;
        put(0, start, 0);
    }

    /** Makes a position the last, with the move that led to it. */
    void put(int ply, Board board, int move) {
        int at = ply - first;
        if (at == boards.length) {
            grow();
        }
        boards[at].set(board);
        flips[at] = board.flip;
        moves[at] = move;
        last = ply;
    }

    private void grow() {
        int old = boards.length;
        boards = Arrays.copyOf(boards, Math.max(4, 2 * old));
        flips = Arrays.copyOf(flips, boards.length);
        moves = Arrays.copyOf(moves, boards.length);
        for (int at = old; at < boards.length; at++) {
            boards[at] = new Board();
        }
    }

    /** The last ply that has been read so far. */
    int last() {
        return last;
    }

    boolean has(int ply) throws IOException {
        while (ply > last && rest != null) {
            if (rest.next()) {
                put(last + 1, rest.board(), rest.move());
            } else {
                rest = null;
            }
        }
        return ply <= last && ply >= first;
    }

    /** Whether {@link #board} shows the game with the board mirrored and the colours changed. */
    void showMirrored(boolean mirrored) {
        mirror = mirrored ? OTHER_SIDE : 0;
    }

    boolean isMirrored() {
        return mirror != 0;
    }

    /** A position that it {@link #has}. A board is kept as its mover sees it, so to mirror it is to name the other mover. */
    Board board(int ply) {
        Board board = boards[ply - first];
        board.flip = flips[ply - first] ^ mirror;
        return board;
    }

    /** The packed move that was played at a ply, if it {@link #has} the next. */
    int moveFrom(int ply) {
        return moves[ply + 1 - first];
    }

    /** A cursor that starts at a ply that it has, and goes on along the line. */
    MainLine cursorAt(int start) {
        return new MainLine() {
            private int ply = start;

            @Override
            public int ply() {
                return ply;
            }

            @Override
            public Board board() {
                showMirrored(false);
                return PlyWindow.this.board(ply);
            }

            @Override
            public boolean next() throws IOException {
                boolean goesOn = has(ply + 1);
                ply += goesOn ? 1 : 0;
                return goesOn;
            }

            @Override
            public int move() {
                return moveFrom(ply - 1);
            }
        };
    }
}
