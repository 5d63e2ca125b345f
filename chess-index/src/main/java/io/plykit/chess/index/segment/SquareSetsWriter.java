package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.StoredSet;
import java.util.Arrays;

/** Writes {@link SquareSets}. */
final class SquareSetsWriter {
    private static final int ROLES = SquareSets.ROLES;

    private final long[][] sets;

    /** The word of each set for the present 64 games. It is small enough for the processor's cache. */
    private final long[] row = new long[SquareSets.SETS];

    /** The squares so far in this game: by the side to move, our pieces and theirs, and role, as the mover sees them. */
    private final long[] seen = new long[4 * ROLES];

    private int game;

    SquareSetsWriter(int games) {
        sets = new long[SquareSets.SETS][StoredSet.words(games)];
    }

    /** Adds a position of the present game. */
    void add(Board board) {
        long ours = board.ours;
        long theirs = board.theirs;
        int at = 2 * ROLES * PositionPattern.colorToMove(board);
        see(at + Board.PAWN, board.pawns, ours, theirs);
        see(at + Board.KNIGHT, board.knights, ours, theirs);
        see(at + Board.BISHOP, board.bishops, ours, theirs);
        see(at + Board.ROOK, board.rooks, ours, theirs);
        see(at + Board.QUEEN, board.queens, ours, theirs);
        see(at + Board.KING, board.kings, ours, theirs);
    }

    private void see(int at, long role, long ours, long theirs) {
        seen[at] |= role & ours;
        seen[at + ROLES] |= role & theirs;
    }

    private void mark(int color, int role, long squares) {
        int first = SquareSets.firstSet(color, role);
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            row[first + Long.numberOfTrailingZeros(rest)] |= 1L << game;
        }
    }

    /** Ends the present game, even if it had no positions. */
    void finishGame() {
        for (int role = 0; role < ROLES; role++) {
            mark(PositionPattern.WHITE, role, seen[role] | Long.reverseBytes(seen[3 * ROLES + role]));
            mark(PositionPattern.BLACK, role, seen[ROLES + role] | Long.reverseBytes(seen[2 * ROLES + role]));
        }
        Arrays.fill(seen, 0);
        if (++game % Long.SIZE == 0) {
            finishRow();
        }
    }

    private void finishRow() {
        for (int set = 0; set < row.length; set++) {
            sets[set][(game - 1) / Long.SIZE] = row[set];
        }
        Arrays.fill(row, 0);
    }

    void writeTo(ByteSink out) {
        if (game % Long.SIZE != 0) {
            finishRow();
        }
        int starts = out.reserve(Integer.BYTES * (sets.length + 1));
        for (long[] set : sets) {
            out.addInt(StoredSet.count(set));
        }
        for (int set = 0; set < sets.length; set++) {
            out.setInt(starts + Integer.BYTES * set, out.size());
            StoredSet.write(sets[set], out);
        }
        out.setInt(starts + Integer.BYTES * sets.length, out.size());
    }
}
