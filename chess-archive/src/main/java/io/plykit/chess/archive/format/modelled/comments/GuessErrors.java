package io.plykit.chess.archive.format.modelled.comments;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.Mixer;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Frequencies;
import org.jspecify.annotations.Nullable;

/** Codes by how much a {@link CommentNumber} misses its guess. A lean block codes the sign and the number of bits in one step. */
final class GuessErrors {
    /** Figures past so many share their frequencies with earlier ones. */
    private static final int FIGURES = 32;

    /** The symbol for a miss of more than 15 bits. Another is twice the bits, less one if the miss is negative. */
    private static final int WIDE = 31;

    private final NumberModel numbers;
    private final @Nullable Frequencies symbols;

    GuessErrors(BlockCoders streams) {
        numbers = streams.comments;
        symbols = streams.lean ? new Frequencies(FIGURES * 8, 32, WIDE + 1, 16) : null;
    }

    /** Takes the figure's number, which guess it uses, that guess, the bits in its last two misses, and any other hint. */
    long code(int figure, int which, long guess, int lastBits, int hint, long miss) {
        int size = NumberModel.width(guess);
        if (symbols != null) {
            int group = figure % FIGURES * 8 + Math.min(lastBits >> 2, 7);
            int member = (Math.min(size >> 1, 7) * 2 + (lastBits >> 1 & 1)) * 2 + (hint & 1);
            int bits = NumberModel.width(miss);
            int symbol = symbols.code(numbers.coder, group, member, Math.min(2 * bits - (int) (miss >>> 63), WIDE));
            if (symbol != WIDE) {
                return rest(numbers.coder, symbol, miss);
            }
        }
        int calm = Mixer.hash(lastBits, guess < 0 ? -size : size);
        return numbers.about(SymbolTopic.FIGURE.of(8 * figure + which), calm, hint)
                .signed(miss, 1);
    }

    private static long rest(Coder coder, int symbol, long miss) {
        long top = (1L << ((symbol + 1) >> 1)) >> 1;
        long size = top + coder.uniform(Math.abs(miss) - top, Math.max(top, 1));
        return size * (1 - 2 * (symbol & 1));
    }
}
