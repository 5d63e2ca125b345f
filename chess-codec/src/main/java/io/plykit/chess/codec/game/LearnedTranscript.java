package io.plykit.chess.codec.game;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.StartCode;
import io.plykit.chess.codec.model.clocks.ClockModel;
import io.plykit.chess.codec.model.ends.EndModel;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;

/**
 * The symbols of a {@code fast} or {@code best} code: each is arithmetic-coded with the chance that a learned model
 * gives it.
 */
final class LearnedTranscript implements Transcript {
    /** Cumulative weights of three choices, of which the middle one is this format's range of first bytes. */
    private final long[] firstByte;

    private final MoveModel moves;
    private final EndModel ends;
    private final ClockModel clocks;
    private final Line line = new Line();
    private boolean hasClocks;

    /** Which of the last two plies had no clock, the latest in the lowest bit. */
    private int gaps;

    /**
     * A code tells its format by its first byte, which is from {@code low} up to but not including {@code high}. That
     * range is coded as the first symbol, so the rest of the byte already holds moves.
     */
    LearnedTranscript(Model model, int low, int high) {
        firstByte = new long[] {0, low, high, 256};
        moves = model.newMoves();
        ends = new EndModel(model.ends());
        clocks = new ClockModel(model.clocks());
    }

    @Override
    public void begin(Coder coder, boolean withClocks, Board start) {
        coder.choose(1, firstByte, 3);
        hasClocks = coder.flag(withClocks, Coder.ONE / 8);
        boolean setUp = coder.flag(!StartPositions.isStandard(start), Coder.ONE / 32);
        line.start(setUp ? StartCode.code(coder, start) : StartPositions.standard());
    }

    @Override
    public boolean hasClocks() {
        return hasClocks;
    }

    @Override
    public Board board() {
        return line.board;
    }

    @Override
    public int move(Coder coder, int move) {
        if (!ends.goesOn(coder, line, move != END)) {
            return END;
        }
        int coded = moves.code(coder, line, move);
        line.play(coded);
        return coded;
    }

    @Override
    public long clock(Coder coder, long millis) {
        int chanceOfGap = gaps == 0 ? 64 : gaps == 3 ? Coder.ONE - 512 : gaps == 2 ? Coder.ONE / 2 : Coder.ONE / 4;
        boolean gap = coder.flag(millis == NO_CLOCK, chanceOfGap);
        gaps = (gaps << 1 | (gap ? 1 : 0)) & 3;
        return gap ? NO_CLOCK : clocks.code(coder, line, moves, millis);
    }

    @Override
    public Result result(Coder coder, Result result) {
        return ends.result(coder, line, result);
    }
}
