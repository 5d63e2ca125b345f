package io.plykit.chess.archive.format.modelled.comments;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.Mixer;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Frequencies;
import org.jspecify.annotations.Nullable;

/**
 * Codes the difference between a {@link CommentNumber} and the guess that was made for it. A {@code best} block codes
 * it bit by bit. A {@code fast} block codes its sign and its length as one symbol, and then its other bits as they are.
 */
final class GuessErrors {
    /** A {@code fast} block keeps statistics for this many different numbers, and later ones share them. */
    private static final int MOST_NUMBERS = 32;

    /**
     * The symbol for an error of more than 15 bits. For a smaller error, the symbol is twice its bits, less one if it
     * is negative.
     */
    private static final int WIDE = 31;

    private final NumberModel numbers;
    private final @Nullable Frequencies symbols;

    GuessErrors(BlockCoders coders) {
        numbers = coders.comments;
        symbols = coders.favorsSpeed ? new Frequencies(MOST_NUMBERS * 8, 32, WIDE + 1, 16) : null;
    }

    /**
     * Codes an error.
     *
     * @param number the id of the {@link CommentNumber}
     * @param which which of its ways of guessing gave the guess
     * @param lastBits how many bits its last two errors had together
     */
    long code(int number, int which, long guess, int lastBits, int hint, long miss) {
        int size = NumberModel.width(guess);
        if (symbols != null) {
            int group = number % MOST_NUMBERS * 8 + Math.min(lastBits >> 2, 7);
            int member = (Math.min(size >> 1, 7) * 2 + (lastBits >> 1 & 1)) * 2 + (hint & 1);
            int bits = NumberModel.width(miss);
            int symbol = symbols.code(numbers.coder, group, member, Math.min(2 * bits - (int) (miss >>> 63), WIDE));
            if (symbol != WIDE) {
                return rest(numbers.coder, symbol, miss);
            }
        }
        int errorContext = Mixer.hash(lastBits, guess < 0 ? -size : size);
        return numbers.about(SymbolTopic.COMMENT_NUMBER.of(8 * number + which), errorContext, hint)
                .signed(miss, 1);
    }

    private static long rest(Coder coder, int symbol, long miss) {
        long top = (1L << ((symbol + 1) >> 1)) >> 1;
        long size = top + coder.uniform(Math.abs(miss) - top, Math.max(top, 1));
        return size * (1 - 2 * (symbol & 1));
    }
}
