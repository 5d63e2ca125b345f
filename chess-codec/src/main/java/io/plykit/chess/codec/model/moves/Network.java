package io.plykit.chess.codec.model.moves;

import static io.plykit.chess.codec.model.moves.NetworkFeatures.PLANES;
import static io.plykit.chess.codec.model.moves.NetworkFeatures.TABLES;

import java.util.Arrays;
import java.util.List;

/**
 * The network of {@link NetworkMoves}, in integers. Values are in 256ths, and weights toward the output in 1024ths.
 *
 * <pre>
 * hidden     = relu(sum of the rows of the inputs that are on)
 * context    = the first half of hidden, times a matrix
 * detail     = relu(context + sum of the candidate's rows)
 * correction = hidden . (row of the place left + row of the place reached)
 *              + the first half of detail - the second half
 * </pre>
 *
 * The wide loops are written as the JIT needs them to vectorise: one index over separate arrays. The detail's sums are
 * too short for that to pay, so they keep four 16-bit lanes in each long.
 */
public final class Network {
    /** The widths of the two networks: the large one is for codes, and the small one for archives. */
    public enum Size {
        LARGE("best", 512, 256, 64),
        SMALL("hasty", 128, 64, 32);

        /** What the name of its file of weights begins with. */
        public final String fileName;

        public final int hidden;
        public final int contextInputs;
        public final int detail;

        Size(String fileName, int hidden, int contextInputs, int detail) {
            this.fileName = fileName;
            this.hidden = hidden;
            this.contextInputs = contextInputs;
            this.detail = detail;
        }
    }

    /** No weight of a candidate's rows is larger, and so no lane overflows. */
    public static final int LARGEST_DETAIL = 127 * 8;

    private static final int LARGEST_CONTEXT = Short.MAX_VALUE - TABLES * LARGEST_DETAIL;
    private static final long SIGNS = 0x8000800080008000L;
    private static final long EVEN_LANES = 0x0000FFFF0000FFFFL;

    private final Size size;
    private final int words;
    private final short[][] inputs;

    /** These stay as they are stored, a multiplier and bytes, which halves what a product has to fetch. */
    private final byte[] places;

    private final long[][] contexts;
    private final long[] details;

    /** Each section is rows of bytes, and each row follows a byte that multiplies it. */
    public Network(Size size, List<byte[]> sections) {
        this.size = size;
        words = size.detail / 4;
        inputs = rows(sections.get(0), size.hidden);
        places = sections.get(1);
        contexts = packed(rows(sections.get(2), size.detail), 2);
        long[][] rows = packed(rows(sections.get(3), size.detail), 4);
        details = new long[rows.length * words];
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(rows[row], 0, details, row * words, words);
        }
    }

    public NetworkMoves.Judge newJudge() {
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
        long[][] packed = new long[rows.length][rows[0].length / lanes];
        for (int row = 0; row < rows.length; row++) {
            for (int i = 0; i < rows[row].length; i++) {
                packed[row][i / lanes] += (long) rows[row][i] << (64 / lanes * (i % lanes));
            }
        }
        return packed;
    }

    /** Runs the network on one thread. For each colour it keeps the last first layer, and applies only what changed. */
    private final class Evaluator implements NetworkMoves.Judge {
        private final long[][] seen = new long[2][PLANES];
        private final short[][] sums = new short[2][size.hidden];
        private final short[] hidden = new short[size.hidden];
        private final int[] firing = new int[size.hidden];
        private final int[] strengths = new int[size.hidden];
        private final long[] wideContext = new long[size.detail / 2];
        private final long[] context = new long[words];
        private int turn;
        private int fired;

        @Override
        public void judge(NetworkMoves position, int[] corrections) {
            NetworkFeatures features = position.features;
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
                    leaving = dot(features.left[i]);
                }
                int wide = (leaving + dot(Line.NOWHERE + features.reached[i])) >> 10;
                int narrow = 0;
                for (int word = 0; word < words; word += 8) {
                    narrow += detail(features.rows, i * TABLES, word);
                }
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
            for (int i = 0; i < hidden.length; i++) {
                firing[count & (firing.length - 1)] = i;
                strengths[count & (strengths.length - 1)] = hidden[i];
                count += -hidden[i] >>> 31;
            }
            fired = count;
        }

        private int dot(int place) {
            int row = place * (size.hidden + 1);
            int sum = 0;
            for (int i = 0; i < fired; i++) {
                sum += strengths[i] * places[row + 1 + firing[i]];
            }
            return sum * (places[row] & 255);
        }

        private void findContext() {
            Arrays.fill(wideContext, 0);
            for (int i = 0; i < fired && firing[i] < size.contextInputs; i++) {
                long[] row = contexts[firing[i]];
                long strength = strengths[i];
                for (int j = 0; j < row.length; j++) {
                    wideContext[j] += strength * row[j];
                }
            }
            for (int word = 0; word < words; word++) {
                context[word] = SIGNS + lanes(wideContext[2 * word]) + (lanes(wideContext[2 * word + 1]) << 32);
            }
        }

        /** What 32 lanes of a candidate's detail add to its correction. */
        private int detail(int[] rows, int first, int word) {
            long a = context[word];
            long b = context[word + 1];
            long c = context[word + 2];
            long d = context[word + 3];
            long e = context[word + 4];
            long f = context[word + 5];
            long g = context[word + 6];
            long h = context[word + 7];
            for (int i = first; i < first + TABLES; i++) {
                int at = rows[i] * words + word;
                h += details[at + 7];
                a += details[at];
                b += details[at + 1];
                c += details[at + 2];
                d += details[at + 3];
                e += details[at + 4];
                f += details[at + 5];
                g += details[at + 6];
            }
            return signed(relu(a) + relu(b) + relu(c) + relu(d), word)
                    + signed(relu(e) + relu(f) + relu(g) + relu(h), word + 4);
        }

        private int signed(long pair, int word) {
            int sum = (int) (pair + (pair >>> 32));
            return word < words / 2 ? sum : -sum;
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
