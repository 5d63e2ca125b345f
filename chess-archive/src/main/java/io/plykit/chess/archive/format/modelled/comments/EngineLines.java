package io.plykit.chess.archive.format.modelled.comments;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.StandardSan;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;

/**
 * Codes the lines that engines print in comments. A line often goes on as an earlier one did from the same position;
 * where it does not, a model of tables takes over, even at the {@code best} level, since these moves outnumber the game's own.
 */
final class EngineLines {
    private static final int SLOTS = 1 << 14;

    private final BlockCoders coders;
    private final MoveModel moves;
    private final Line line = new Line();
    private final Board before = new Board();

    /** By position: the top of its hash, and the last two different moves that lines made there, 16 bits each. */
    private final long[] remembered = new long[SLOTS];

    /** By the move before: the last answer to it, for when two lines differ in a piece or two. */
    private final int[] answers = new int[1 << 13];

    private final int[] guesses = new int[3];
    private final int[] lengths = new int[2];
    private int lastStart;

    EngineLines(BlockCoders coders) {
        this.coders = coders;
        moves = (coders.favorsSpeed ? Model.pieceThenTarget() : Model.tables()).newMoves();
    }

    void code(CommentScanner source, Line beforeMove, Line afterMove, Bytes out) {
        NumberModel model = coders.comments;
        lastStart = model.about(SymbolTopic.LINE_START.id(), lastStart, 0).flag(source.next() != 0) ? 1 : 0;
        line.resume(lastStart == 1 ? beforeMove : afterMove);
        int side = beforeMove.board.flip >> 5;
        int hits = 0;
        for (int length = 0; ; length++) {
            int given = (int) source.next();
            long hash = line.board.hash();
            int slot = (int) hash & (SLOTS - 1);
            int known = remembered[slot] >>> 32 == hash >>> 32 ? (int) remembered[slot] : 0;
            int toUsual = Math.max(-8, Math.min((length - lengths[side]) / 2, 8));
            boolean more = !line.isCheckmate()
                    && model.about(SymbolTopic.LINE_GOES_ON.id(), 2 * toUsual + (known == 0 ? 0 : 1), length / 2)
                            .flag(given != CommentScanner.END_OF_LINE);
            if (!more) {
                lengths[side] = (lengths[side] + length + 1) / 2;
                return;
            }
            int answer = ((int) line.history & 0xFFF) << 1 | line.board.flip >> 5;
            guesses[0] = length == 0 && lastStart == 1 ? (int) afterMove.history & 0xFFFF : known & 0xFFFF;
            guesses[1] = known >>> 16;
            guesses[2] = answers[answer];
            int hit = guess(given, length, hits);
            int move = hit < guesses.length ? guesses[hit] : moves.code(coders.comments.coder, line, given);
            hits = hits << 2 | hit;
            remembered[slot] = hash >>> 32 << 32 | ((known & 0xFFFF) == move ? known : (known & 0xFFFF) << 16 | move);
            answers[answer] = move;
            if (length > 0) {
                out.add(' ');
            }
            before.set(line.board);
            line.play(move);
            StandardSan.write(before, move, line, out);
        }
    }

    private int guess(int given, int length, int hits) {
        for (int i = 0; i < guesses.length; i++) {
            int guess = guesses[i];
            boolean fresh = guess != 0 && (i < 1 || guess != guesses[0]) && (i < 2 || guess != guesses[1]);
            if (fresh && line.board.isLegal(guess)) {
                int setting = (guesses[0] == 0 ? 0 : 1) + (guesses[1] == 0 ? 0 : 2) + (guess == guesses[2] ? 4 : 0);
                int takes = (int) (line.board.theirs >>> (guess >> 6)) & 1;
                int forcing = takes + (line.theyTook > 0 ? 2 : 0) + (line.legal.checkers != 0 ? 4 : 0);
                if (coders.comments
                        .about(
                                SymbolTopic.LINE_AS_BEFORE.of(8 * i + setting),
                                (hits & 63) * 8 + forcing,
                                Math.min(length, 30))
                        .flag(given == guess)) {
                    return i;
                }
            }
        }
        return guesses.length;
    }
}
