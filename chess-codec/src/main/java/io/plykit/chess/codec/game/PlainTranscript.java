package io.plykit.chess.codec.game;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.model.StartCode;
import java.util.List;

/**
 * A game in fields of whole bits, with no model. A move begins with the six bits of its from-square, and a subclass
 * codes the rest. The square of the opponent's king ends the game.
 */
abstract class PlainTranscript implements Transcript {
    /** The results, by the two bits that stand for them. */
    private static final List<Result> RESULTS =
            List.of(Result.WHITE_WINS, Result.BLACK_WINS, Result.DRAW, Result.UNKNOWN);

    private final int firstByte;
    private Board board = StartPositions.standard();
    private boolean hasClocks;

    PlainTranscript(int firstByte) {
        this.firstByte = firstByte;
    }

    /** Codes what follows the from-square, and returns the whole move. It may be illegal. */
    abstract int destination(Coder coder, int from, int move);

    @Override
    public final void begin(Coder coder, boolean clocks, Board start) {
        long first = coder.bits(firstByte | (clocks ? 2 : 0) | (StartPositions.isStandard(start) ? 0 : 1), 8);
        hasClocks = (first & 2) != 0;
        board = (first & 1) != 0 ? StartCode.code(coder, start) : board;
    }

    @Override
    public final boolean hasClocks() {
        return hasClocks;
    }

    @Override
    public final Board board() {
        return board;
    }

    @Override
    public final int move(Coder coder, int move) {
        if (move == Moves.NULL && !coder.decodes()) {
            throw new IllegalArgumentException("the plain codecs cannot hold a null move");
        }
        int from = square(coder, move == END ? board.theirKing() : Moves.from(move));
        if (from == board.theirKing()) {
            return END;
        }
        int coded = (board.ours >>> from & 1) == 0 ? Moves.NULL : destination(coder, from, move);
        if (coded == Moves.NULL || !board.isLegal(coded)) {
            throw new IllegalArgumentException("it holds an illegal move");
        }
        board.play(coded);
        return coded;
    }

    /** Codes a square as White sees it. */
    final int square(Coder coder, int square) {
        return (int) coder.bits(square ^ board.flip, 6) ^ board.flip;
    }

    /** Codes a promotion in Gray code: knight 00, bishop 01, rook 11, queen 10. */
    static int promotion(Coder coder, int role) {
        int gray = (int) coder.bits((role - 1) ^ ((role - 1) >> 1), 2);
        return (gray ^ gray >> 1) + 1;
    }

    @Override
    public final long clock(Coder coder, long millis) {
        if (coder.bits(millis == NO_CLOCK ? 0 : 1, 1) == 0) {
            return NO_CLOCK;
        }
        long seconds = coder.gamma(millis / 1000);
        long rest = coder.bits(millis % 1000 == 0 ? 0 : 1, 1) == 0 ? 0 : coder.bits(millis % 1000, 10);
        return 1000 * seconds + rest;
    }

    @Override
    public final Result result(Coder coder, Result result) {
        return RESULTS.get((int) coder.bits(RESULTS.indexOf(result), 2));
    }
}
