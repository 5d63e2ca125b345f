package io.plykit.chess.archive.block;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.Line;

/** What a game's moves have shown, for predicting its tags. */
final class Outcome {
    Board start = StartPositions.standard();
    final Board end = new Board();
    Result result = Result.UNKNOWN;
    int plies;

    /** The hash of the position after each of the first plies. */
    final long[] positions = new long[OpeningNames.DEEPEST];

    /** 0 for a game that could go on, 1 for mate, 2 for stalemate, 3 for too little material. */
    int ending;

    int lead;

    /** By the clocks, or 0. */
    long secondsUsed;

    void begin(Board board) {
        start = board;
        result = Result.UNKNOWN;
        plies = 0;
    }

    void moved(Line line) {
        if (plies < positions.length) {
            positions[plies] = line.board.hash();
        }
        plies++;
    }

    void end(Line line, long seconds) {
        end.set(line.board);
        ending = line.legal.count() == 0 ? (line.isCheckmate() ? 1 : 2) : end.insufficientMaterial() ? 3 : 0;
        lead = line.lead();
        secondsUsed = seconds;
    }
}
