package io.plykit.chess.codec.game;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.entropy.Coder;

/**
 * The symbols of one game's code, in order, for an encoder and a decoder alike. Each method returns what it coded.
 * Only {@link #begin} and {@link #move} and {@link #clock} change the transcript, so a game can be ended on a copy of
 * its encoder and still go on.
 */
public interface Transcript {
    /** In place of a move, the end of the game. */
    int END = -1;

    /** In place of a clock, a gap. */
    long NO_CLOCK = -1;

    /** Codes the codec's id, whether clocks are kept, and the start position. */
    void begin(Coder coder, boolean clocks, Board start);

    boolean hasClocks();

    /** The position after the moves so far. */
    Board board();

    /** Codes a legal move and plays it, or codes {@link #END}. */
    int move(Coder coder, int move);

    /** Codes the last move's clock in milliseconds, or {@link #NO_CLOCK}. */
    long clock(Coder coder, long millis);

    Result result(Coder coder, Result result);
}
