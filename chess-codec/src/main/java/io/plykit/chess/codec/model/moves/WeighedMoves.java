package io.plykit.chess.codec.model.moves;

import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;

/**
 * Codes a move by the weights that a subclass gives the legal moves, mixed with the opening book.
 *
 * <p>The order of the moves is part of the format. Pawns come first: single steps, double steps, captures toward the
 * a-file, captures toward the h-file, each by ascending target and promotions from knight to queen. Then knights,
 * bishops, rooks, queens and the king, by ascending origin and then target. Squares are as the mover sees them. The
 * null move comes last, unless the mover is in check.
 */
public abstract class WeighedMoves implements MoveModel {
    final int[] moves = new int[MoveGenerator.MAX_MOVES];

    /** Move i weighs {@code cumulative[i + 1] - cumulative[i]}, which is never zero. */
    final long[] cumulative = new long[MoveGenerator.MAX_MOVES];

    int count;

    private final OpeningBook.Blender book;
    private int surprise;

    WeighedMoves(OpeningBook book, int modelGames) {
        this.book = book.new Blender(modelGames);
    }

    /** Fills {@link #moves}, {@link #cumulative} and {@link #count}. The weights total less than 2^39. */
    abstract void weigh(Line line);

    /** Notes in the line that the move with this index is being played. */
    void observe(Line line, int index) {}

    @Override
    public final int code(Coder coder, Line line, int move) {
        weigh(line);
        boolean known = book.mix(line, cumulative, count);
        int choices = count;
        if (line.legal.checkers == 0) {
            moves[count] = Moves.NULL;
            cumulative[++choices] = cumulative[count] + (cumulative[count] >> 16) + 1;
        }
        int index = 0;
        if (!coder.decodes()) {
            while (moves[index] != move) {
                index++;
            }
        }
        index = coder.choose(index, cumulative, choices);
        if (index < count) {
            if (known) {
                book.observe(line, index);
            }
            observe(line, index);
        }
        surprise = Logits.quarterBits(cumulative[choices]) - Logits.quarterBits(weight(index));
        return moves[index];
    }

    private long weight(int index) {
        return cumulative[index + 1] - cumulative[index];
    }

    @Override
    public final int surprise() {
        return surprise;
    }

    @Override
    public final int leastSurprise() {
        long heaviest = 1;
        for (int i = 0; i < count; i++) {
            heaviest = Math.max(heaviest, weight(i));
        }
        return Logits.quarterBits(cumulative[count] + 1) - Logits.quarterBits(heaviest);
    }
}
