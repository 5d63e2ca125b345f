package io.plykit.chess.codec.model;

import static io.plykit.chess.codec.model.BestFeatures.PLANES;
import static io.plykit.chess.codec.model.BestFeatures.TABLES;

import java.util.Arrays;
import java.util.List;

/**
 * The {@code best} network, in integers. Values are in 256ths, and weights toward the output in 1024ths.
 *
 * <pre>
 * hidden     = relu(sum of the rows of the inputs that are on)                      512 wide
 * context    = the first 256 of hidden, times a matrix                               64 wide
 * detail     = relu(context + sum of the candidate's rows)                           64 wide
 * correction = hidden . (row of the place left + row of the place reached)
 *              + the first half of detail - the second half
 * </pre>
 *
 * The wide loops are written as the JIT needs them to vectorise: one index over separate arrays. The 64-wide sums are
 * too short for that to pay, so they keep four 16-bit lanes in each long.
 */
public final class Network {
    public static final int HIDDEN = 512;
    public static final int CONTEXT_INPUTS = 256;
    public static final int DETAIL = 64;

    /** No weight of a candidate's rows is larger, and so no lane overflows. */
    public static final int LARGEST_DETAIL = 127 * 8;

    private static final int LARGEST_CONTEXT = Short.MAX_VALUE - TABLES * LARGEST_DETAIL;
    private static final int WORDS = DETAIL / 4;
    private static final long SIGNS = 0x8000800080008000L;
    private static final long EVEN_LANES = 0x0000FFFF0000FFFFL;

    private final short[][] inputs;
    private final short[][] places;
    private final long[][] contexts;
    private final long[][] details;

    /** Each section is rows of bytes, and each row follows a byte that multiplies it. */
    public Network(List<byte[]> sections) {
        inputs = rows(sections.get(0), HIDDEN);
        places = rows(sections.get(1), HIDDEN);
        contexts = packed(rows(sections.get(2), DETAIL), 2);
        details = packed(rows(sections.get(3), DETAIL), 4);
    }

    public BestMoves.Judge newJudge() {
        return new Evaluator();
    }

    private static short[][] rows(byte[] section, int width) {
        short[][] rows = new short[section.length / (width + 1)][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = row(section, row * (width + 1), width);
        }
        return rows;
    }

    private static short[] row(byte[] section, int at, int width) {
        short[] row = new short[width];
        for (int i = 0; i < width; i++) {
            row[i] = (short) ((section[at] & 255) * section[at + 1 + i]);
        }
        return row;
    }

    private static long[][] packed(short[][] rows, int lanes) {
        long[][] packed = new long[rows.length][DETAIL / lanes];
        for (int row = 0; row < rows.length; row++) {
            for (int i = 0; i < DETAIL; i++) {
                packed[row][i / lanes] += (long) rows[row][i] << (64 / lanes * (i % lanes));
            }
        }
        return packed;
    }

    /** Runs the network on one thread. For each colour it keeps the last first layer, and applies only what changed. */
    private final class Evaluator implements BestMoves.Judge {
        private final long[][] seen = new long[2][PLANES];
        private final short[][] sums = new short[2][HIDDEN];
        private final short[] hidden = new short[HIDDEN];
        private final int[] firing = new int[HIDDEN];
        private final int[] strengths = new int[HIDDEN];
        private final long[] wideContext = new long[DETAIL / 2];
        private final long[] context = new long[WORDS];
        private int turn;
        private int fired;

        @Override
        public void judge(BestMoves position, int[] corrections) {
            BestFeatures features = position.features;
            turn ^= 1;
            if (distance(seen[turn ^ 1], features.planes) < distance(seen[turn], features.planes)) {
                turn ^= 1;
            }
            update(seen[turn], sums[turn], features.planes);
            rectify(sums[turn], hidden);
            findFiring();
            findContext();
            int leaving = 0;
            for (int i = 0; i < features.candidates; i++) {
                if (i == 0 || features.left[i] != features.left[i - 1]) {
                    leaving = dot(places[features.left[i]]);
                }
                int wide = (leaving + dot(places[Line.NOWHERE + features.reached[i]])) >> 10;
                int narrow = half(features.rows, i * TABLES, 0) - half(features.rows, i * TABLES, WORDS / 2);
                corrections[i] = (wide + narrow) >> 1;
            }
        }

        private void update(long[] old, short[] sum, long[] planes) {
            for (int plane = 0; plane < PLANES; plane++) {
                for (long on = planes[plane] & ~old[plane]; on != 0; on &= on - 1) {
                    add(sum, inputs[64 * plane + Long.numberOfTrailingZeros(on)]);
                }
                for (long off = old[plane] & ~planes[plane]; off != 0; off &= off - 1) {
                    subtract(sum, inputs[64 * plane + Long.numberOfTrailingZeros(off)]);
                }
                old[plane] = planes[plane];
            }
        }

        /** Most units are zero, and going over the others alone beats a vectorised product of them all. */
        private void findFiring() {
            int count = 0;
            for (int i = 0; i < HIDDEN; i++) {
                firing[count & (HIDDEN - 1)] = i;
                strengths[count & (HIDDEN - 1)] = hidden[i];
                count += -hidden[i] >>> 31;
            }
            fired = count;
        }

        private int dot(short[] row) {
            int sum = 0;
            for (int i = 0; i < fired; i++) {
                sum += strengths[i] * row[firing[i] & (row.length - 1)];
            }
            return sum;
        }

        private void findContext() {
            Arrays.fill(wideContext, 0);
            for (int i = 0; i < fired && firing[i] < CONTEXT_INPUTS; i++) {
                long[] row = contexts[firing[i]];
                long strength = strengths[i];
                for (int j = 0; j < DETAIL / 2; j++) {
                    wideContext[j] += strength * row[j];
                }
            }
            for (int word = 0; word < WORDS; word++) {
                context[word] = SIGNS + lanes(wideContext[2 * word]) + (lanes(wideContext[2 * word + 1]) << 32);
            }
        }

        /** The sum of 32 rectified lanes of a candidate's detail. */
        private int half(int[] rows, int first, int word) {
            long a = context[word];
            long b = context[word + 1];
            long c = context[word + 2];
            long d = context[word + 3];
            long e = context[word + 4];
            long f = context[word + 5];
            long g = context[word + 6];
            long h = context[word + 7];
            for (int i = first; i < first + TABLES; i++) {
                long[] row = details[rows[i]];
                h += row[word + 7];
                a += row[word];
                b += row[word + 1];
                c += row[word + 2];
                d += row[word + 3];
                e += row[word + 4];
                f += row[word + 5];
                g += row[word + 6];
            }
            long pairs = relu(a) + relu(b) + relu(c) + relu(d) + relu(e) + relu(f) + relu(g) + relu(h);
            return (int) (pairs + (pairs >>> 32));
        }
    }

    /** Narrows two 32-bit lanes into two of 16 bits. */
    private static long lanes(long pair) {
        int low = (int) pair;
        return narrow(low) + (narrow((int) ((pair - low) >> 32)) << 16);
    }

    private static long narrow(int sum) {
        return Math.max(-LARGEST_CONTEXT, Math.min(sum >> 10, LARGEST_CONTEXT));
    }

    /** Rectifies four lanes that were offset by {@link #SIGNS}, and adds them into two of 32 bits. */
    private static long relu(long lanes) {
        long signs = lanes & SIGNS;
        long positive = lanes & (signs - (signs >>> 15));
        return (positive & EVEN_LANES) + (positive >>> 16 & EVEN_LANES);
    }

    private static int distance(long[] a, long[] b) {
        int distance = 0;
        for (int i = 0; i < 12; i++) {
            distance += Long.bitCount(a[i] ^ b[i]);
        }
        return distance;
    }

    private static void add(short[] sum, short[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += row[i];
        }
    }

    private static void subtract(short[] sum, short[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] -= row[i];
        }
    }

    private static void rectify(short[] sum, short[] hidden) {
        for (int i = 0; i < sum.length; i++) {
            hidden[i] = (short) (sum[i] & ~(sum[i] >> 15));
        }
    }
}
