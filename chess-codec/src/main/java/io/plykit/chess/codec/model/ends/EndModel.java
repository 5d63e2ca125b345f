package io.plykit.chess.codec.model.ends;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.entropy.AdditiveModel;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;
import io.plykit.chess.codec.model.moves.Line;

/** Whether a game ends at a ply, and with which result. It belongs to one thread. */
public final class EndModel {
    /** A row has a weight for "goes on", "the last mover won", "the other side won" and "drawn". */
    private static final int NODES = 4;

    private static final int CONTEXTS = 5;
    private static final int ROWS = 1024;

    public static final int SIZE = CONTEXTS * ROWS * NODES;

    /** Any result may be recorded anywhere, and a game in progress has none, so no result is ever very sure. */
    private static final int SUREST_RESULT = 7 * Logits.BIT;

    private static final int SUREST_END = 13 * Logits.BIT;

    private final AdditiveModel weights;
    private final int[] rows = new int[CONTEXTS];

    public EndModel(AdditiveModel weights) {
        this.weights = weights;
    }

    /** Codes whether another move follows. After mate that costs nothing. */
    public boolean goesOn(Coder coder, Line line, boolean more) {
        int moves = line.legal.count();
        if (moves == 0 && line.legal.checkers != 0) {
            return false;
        }
        pickRows(line, moves);
        return weights.bit(coder, more ? 1 : 0, rows, 0, SUREST_END) != 0;
    }

    public Result result(Coder coder, Line line, Result result) {
        pickRows(line, line.legal.count());
        Result lastMoverWins = line.board.flip == 0 ? Result.BLACK_WINS : Result.WHITE_WINS;
        Result otherWins = line.board.flip == 0 ? Result.WHITE_WINS : Result.BLACK_WINS;
        if (is(coder, result == lastMoverWins, 1)) {
            return lastMoverWins;
        } else if (is(coder, result == otherWins, 2)) {
            return otherWins;
        }
        return weights.bit(coder, result == Result.DRAW ? 1 : 0, rows, 3, 4 * Logits.BIT) != 0
                ? Result.DRAW
                : Result.UNKNOWN;
    }

    private boolean is(Coder coder, boolean answer, int node) {
        return weights.bit(coder, answer ? 1 : 0, rows, node, SUREST_RESULT) != 0;
    }

    private void pickRows(Line line, int moves) {
        Board board = line.board;
        int check = line.legal.checkers != 0 ? 1 : 0;
        int advantage = Math.max(-12, Math.min(line.materialAdvantage(), 12)) + 12;
        int kind = line.online >> 15;
        int state = moves == 0 ? 1 + check : board.insufficientMaterial() ? 3 : 0;
        int age = Math.min(Logits.quarterBits(line.ply + 1), 31);
        set(0, ((age * 2 + kind) * 2 + (board.flip >> 5)) * 4 + state);
        set(1, ((advantage * 6 + line.theyTook) * 2 + check) * 2 + kind);
        int quiet = board.halfmoves >= 100 ? 7 : Math.min(Logits.quarterBits(board.halfmoves + 1) >> 2, 6);
        int undone = undoes(line.history) + 2 * undoes(line.history >>> 16);
        int gain = line.highestValue(line.loose());
        set(2, ((advantage * 4 + gain) * 4 + line.highestValue(line.hanging())) * 2 + check);
        set(3, ((quiet * 4 + undone) * 8 + line.phase()) * 4 + (Math.abs(advantage - 12) > 1 ? 2 : 0) + kind);
        set(4, ((Math.min(Logits.quarterBits(moves + 1) >> 1, 11) * 2 + check) * 8 + line.phase()) * 5 + advantage / 5);
    }

    /** 1 if the latest of these moves takes back the same side's move before it. */
    private static int undoes(long history) {
        int earlier = (int) (history >>> 32) & 0xFFF;
        return ((int) history & 0xFFF) == (earlier >> 6 | (earlier & 63) << 6) && earlier != 0 ? 1 : 0;
    }

    private void set(int context, int row) {
        rows[context] = (context * ROWS + row) * NODES;
    }
}
