package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Grid;
import java.util.Arrays;

/**
 * Looks for disjoint pairs of cells such that every line holds a pair. The defender then answers a move on one cell of
 * a pair with the other, and no line is ever filled.
 *
 * <p>The search takes the line with the fewest unpaired cells first, and gives up after a few steps back. Here a long is
 * also a set of lines, so it takes at most 64 of them.
 */
public final class Pairing {
    private static final int STEPS = 40;
    private static final int MOST_PAIRS = Long.SIZE / 2;

    private final long[] linesThrough = new long[Long.SIZE];
    /** At each depth, the lines without a pair, by how many unpaired cells they have. */
    private final long[][] bySize;

    private final long[][] choices;
    private final long[] costs = new long[Long.SIZE];
    private long[] lines = {};
    private long avoid;
    private int longest;
    private int stepsLeft;
    private long paired;

    public Pairing(int k) {
        bySize = new long[MOST_PAIRS + 1][k + 2];
        choices = new long[MOST_PAIRS + 1][k * (k - 1) / 2];
    }

    /** Whether a pairing was found. Cells to {@code avoid} are paired only where that is clearly better. */
    public boolean exists(long[] lines, int count, long avoid) {
        if (count > Long.SIZE) {
            return false;
        }
        this.lines = lines;
        this.avoid = avoid;
        Arrays.fill(linesThrough, 0);
        Arrays.fill(bySize[0], 0);
        longest = 0;
        for (int i = 0; i < count; i++) {
            int size = Long.bitCount(lines[i]);
            longest = Math.max(longest, size);
            bySize[0][size] |= 1L << i;
            for (long rest = lines[i]; rest != 0; rest &= rest - 1) {
                linesThrough[Grid.first(rest)] |= 1L << i;
            }
        }
        stepsLeft = STEPS;
        return extend(0, 0);
    }

    /** The cells of the pairing last found. */
    public long cells() {
        return paired;
    }

    private boolean extend(int depth, long used) {
        long[] open = bySize[depth];
        int size = 2;
        while (size <= longest && open[size] == 0) {
            size++;
        }
        if (size > longest) {
            paired = used;
            return true;
        }
        long[] pairs = choices[depth];
        int count = listPairs(lines[Grid.first(open[size])] & ~used, open, pairs);
        while (count > 0 && stepsLeft-- > 0) {
            int best = 0;
            for (int i = 1; i < count; i++) {
                best = pairs[i] < pairs[best] ? i : best;
            }
            int a = (int) (pairs[best] >> 6) & 63;
            int b = (int) pairs[best] & 63;
            pairs[best] = pairs[--count];
            long touched = linesThrough[a] | linesThrough[b];
            long shortened = linesThrough[a] ^ linesThrough[b];
            long[] next = bySize[depth + 1];
            next[longest + 1] = 0;
            for (int j = 2; j <= longest; j++) {
                next[j] = (open[j] & ~touched) | (open[j + 1] & shortened);
            }
            if (extend(depth + 1, used | (1L << a) | (1L << b))) {
                return true;
            }
        }
        return false;
    }

    /** Lists the pairs that leave every other line two cells, as | rise in weight | cell (6) | cell (6) |. */
    private int listPairs(long cells, long[] open, long[] pairs) {
        int count = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int a = Grid.first(rest);
            costs[a] = weigh(linesThrough[a], open) + ((avoid >>> a) & 1) * CellWeights.weight(4);
            for (long earlier = cells & ~rest; earlier != 0; earlier &= earlier - 1) {
                int b = Grid.first(earlier);
                if (((linesThrough[a] ^ linesThrough[b]) & open[2]) == 0) {
                    long rise = costs[a] + costs[b] - 3 * weigh(linesThrough[a] & linesThrough[b], open);
                    pairs[count++] = (rise << 12) | ((long) a << 6) | b;
                }
            }
        }
        return count;
    }

    private long weigh(long someLines, long[] open) {
        long weight = 0;
        for (int size = 2; size <= longest; size++) {
            weight += Long.bitCount(someLines & open[size]) * CellWeights.weight(size);
        }
        return weight;
    }
}
