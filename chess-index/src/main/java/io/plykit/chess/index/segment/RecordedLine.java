package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import java.util.Arrays;

/** A main line that has been decoded once, and can be walked again at little cost. It plays moves only for those who ask for the board. */
final class RecordedLine implements MainLine {
    private final Board start = new Board();
    private final Board board = new Board();
    private int[] moves = new int[256];
    private int plies;
    private int ply;
    private int played;

    void clear(Board first) {
        start.set(first);
        plies = 0;
    }

    void add(int move) {
        if (plies == moves.length) {
            moves = Arrays.copyOf(moves, 2 * plies);
        }
        moves[plies++] = move;
    }

    RecordedLine fromStart() {
        board.set(start);
        ply = 0;
        played = 0;
        return this;
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public Board board() {
        while (played < ply) {
            board.play(moves[played++]);
        }
        return board;
    }

    @Override
    public boolean next() {
        boolean hasNext = ply < plies;
        ply += hasNext ? 1 : 0;
        return hasNext;
    }

    @Override
    public int move() {
        return moves[ply - 1];
    }
}
