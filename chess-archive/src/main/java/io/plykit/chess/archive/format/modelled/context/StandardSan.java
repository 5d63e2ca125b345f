package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.codec.model.moves.Line;

/** The spelling that is expected of a move, in movetext and in an engine's comment alike. */
public final class StandardSan {
    private StandardSan() {}

    /** Adds a move in standard SAN, with its check sign. */
    public static void write(Board before, int move, Line after, Bytes out) {
        out.reserve(SanWriter.LONGEST);
        out.length = SanWriter.write(before, move, out.array, out.length);
        if (after.legal.checkers != 0) {
            out.array[out.length++] = (byte) (after.isCheckmate() ? '#' : '+');
        }
    }
}
