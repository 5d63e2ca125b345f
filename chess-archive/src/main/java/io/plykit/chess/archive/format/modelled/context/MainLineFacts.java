package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.moves.Line;

/**
 * What a game's main line shows. Tags such as Result, PlyCount and ECO are coded after the moves, and predicted from
 * this.
 */
public final class MainLineFacts {
    /** So many of the first positions are kept, for naming the opening. */
    public static final int OPENING_PLIES = 28;

    public Board start = StartPositions.standard();
    public final Board end = new Board();
    public Result result = Result.UNKNOWN;
    public int plies;

    /** The hash of the position after each of the first plies. */
    public final long[] positions = new long[OPENING_PLIES];

    /** 0 for a game that could go on, 1 for mate, 2 for stalemate, 3 for too little material. */
    public int ending;

    /** At the end, the material of the side to move less the other side's, in pawns. */
    public int materialAdvantage;

    /** The time that both sides used according to the clocks, or 0 without clocks. */
    public long secondsUsed;

    /** The number under which the result is a context of predictions. A win has the number of the winning side. */
    public int resultNumber() {
        return switch (result) {
            case WHITE_WINS -> 0;
            case BLACK_WINS -> 1;
            case DRAW -> 2;
            case UNKNOWN -> 3;
        };
    }

    public void begin(Board board) {
        start = board;
        result = Result.UNKNOWN;
        plies = 0;
    }

    public void moved(Line line) {
        if (plies < positions.length) {
            positions[plies] = line.board.hash();
        }
        plies++;
    }

    public void end(Line line, long seconds) {
        end.set(line.board);
        ending = line.legal.count() == 0 ? (line.isCheckmate() ? 1 : 2) : end.insufficientMaterial() ? 3 : 0;
        materialAdvantage = line.materialAdvantage();
        secondsUsed = seconds;
    }
}
