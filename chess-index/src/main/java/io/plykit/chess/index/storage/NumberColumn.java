package io.plykit.chess.index.storage;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A number for each game, such as a rating, of which a negative one is unknown. Each distinct number is stored once, so
 * that a test judges it once.
 *
 * <pre>
 * how many distinct numbers | those, ascending | a set's length | the {@link StoredSet} of games whose number is unknown
 * | each game's place among the distinct numbers, as {@link PackedNumbers}
 * </pre>
 */
public final class NumberColumn {
    private final CheckedBytes bytes;
    private final int games;
    private final ByteBuffer distinct;
    private final StoredSet unknown;
    private @Nullable PackedNumbers places;

    public NumberColumn(CheckedBytes bytes, int start, int games) {
        this.bytes = bytes;
        this.games = games;
        distinct = bytes.slice(start + Integer.BYTES, Integer.BYTES * bytes.getCount(start));
        int end = start + Integer.BYTES + distinct.limit();
        unknown = new StoredSet(bytes, end + Integer.BYTES, bytes.getCount(end), games);
    }

    public static void write(int[] numbers, ByteSink out) {
        int[] sorted = numbers.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (int number : sorted) {
            if (count == 0 || number != sorted[count - 1]) {
                sorted[count++] = number;
            }
        }
        out.addInt(count);
        for (int place = 0; place < count; place++) {
            out.addInt(sorted[place]);
        }
        long[] unknown = new long[StoredSet.words(numbers.length)];
        int[] places = new int[numbers.length];
        for (int game = 0; game < numbers.length; game++) {
            unknown[game >> 6] |= (long) (numbers[game] >>> 31) << game;
            places[game] = Arrays.binarySearch(sorted, 0, count, numbers[game]);
        }
        int length = out.reserve(Integer.BYTES);
        StoredSet.write(unknown, out);
        out.setInt(length, out.size() - length - Integer.BYTES);
        PackedNumbers.write(places, out);
    }

    /** Each game's place among the {@link #distinct} numbers. */
    public PackedNumbers places() {
        PackedNumbers opened = places;
        if (opened == null) {
            opened = new PackedNumbers(bytes, unknown.start() + unknown.length(), games);
            places = opened;
        }
        return opened;
    }

    /** A copy of the numbers that any game has, ascending. */
    public int[] distinct() {
        int[] numbers = new int[distinct.limit() / Integer.BYTES];
        distinct.asIntBuffer().get(numbers);
        return numbers;
    }

    public int get(int game) {
        return distinct.getInt(Integer.BYTES * places().get(game));
    }

    public BitSet unknown() {
        return unknown.toBitSet();
    }

    /** Those of some games whose number is known, and passes a test. */
    public BitSet select(BitSet among, IntPredicate test) {
        if (among.isEmpty()) {
            return new BitSet(0);
        } else if (among.cardinality() < distinct.limit() / Integer.BYTES / 4) {
            var selected = new BitSet(among.length());
            for (int game = among.nextSetBit(0); game >= 0; game = among.nextSetBit(game + 1)) {
                int number = get(game);
                selected.set(game, number >= 0 && test.test(number));
            }
            return selected;
        }
        int[] numbers = distinct();
        byte[] passes = new byte[numbers.length];
        int known = 0;
        int passing = 0;
        int end = 0;
        for (int place = 0; place < numbers.length; place++) {
            if (numbers[place] >= 0) {
                known++;
                passes[place] = (byte) (test.test(numbers[place]) ? 1 : 0);
                passing += passes[place];
                end = passes[place] == 0 ? end : place + 1;
            }
        }
        if (passing == 0) {
            return new BitSet(0);
        } else if (passing < known) {
            boolean isRange = true;
            for (int place = end - passing; place < end; place++) {
                isRange &= passes[place] == 1;
            }
            int openEnd = end == numbers.length ? Integer.MAX_VALUE : end;
            return isRange ? places().select(among, end - passing, openEnd) : places().select(among, passes);
        }
        var selected = (BitSet) among.clone();
        selected.andNot(unknown());
        return selected;
    }
}
