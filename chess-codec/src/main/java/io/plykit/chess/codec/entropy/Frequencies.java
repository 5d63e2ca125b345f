package io.plykit.chess.codec.entropy;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Codes a symbol in one step, by how often each has come in its context. Contexts are in groups, and what a whole group
 * has seen stands in for a few symbols of each context's own. It belongs to one thread.
 */
public final class Frequencies {
    /** The weight of one symbol seen. */
    private static final int UNIT = 1 << 10;

    private static final class Context {
        final int[] counts;
        final long[] cumulative;
        int seen;

        /** The weights are made anew when so many symbols have been seen. */
        int due;

        Context(int symbols) {
            counts = new int[symbols];
            cumulative = new long[symbols + 1];
        }
    }

    private final int symbols;
    private final int groupSize;
    private final int borrowed;
    private final @Nullable Context[] contexts;

    /** For each group, its count of each symbol, starting from 1 and in steps of 4. */
    private final int[] pooled;

    /** A group counts for as much as {@code borrowed} symbols seen. */
    public Frequencies(int groups, int groupSize, int symbols, int borrowed) {
        this.borrowed = borrowed;
        this.symbols = symbols;
        this.groupSize = groupSize;
        contexts = new Context[groups * groupSize];
        pooled = new int[groups * symbols];
        Arrays.fill(pooled, 1);
    }

    public int code(Coder coder, int group, int member, int symbol) {
        Context context = contexts[group * groupSize + member];
        if (context == null) {
            context = new Context(symbols);
            contexts[group * groupSize + member] = context;
        }
        if (context.seen++ == context.due) {
            weigh(context, group);
        }
        int coded = coder.choose(symbol, context.cumulative, symbols);
        context.counts[coded]++;
        pooled[group * symbols + coded] += 4;
        return coded;
    }

    private void weigh(Context context, int group) {
        long total = 0;
        for (int i = 0; i < symbols; i++) {
            total += pooled[group * symbols + i];
        }
        long share = (((long) borrowed * UNIT) << 16) / total;
        for (int i = 0; i < symbols; i++) {
            long fromGroup = (pooled[group * symbols + i] * share) >> 16;
            context.cumulative[i + 1] = context.cumulative[i] + (long) UNIT * context.counts[i] + fromGroup + 1;
        }
        context.due = context.seen + context.seen / 4;
    }
}
