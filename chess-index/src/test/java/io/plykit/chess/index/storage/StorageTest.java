package io.plykit.chess.index.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets and columns of a full segment's size, against plain arrays. */
class StorageTest {
    private final Random random = new Random(1);

    private static CheckedBytes sealed(ByteSink bytes) {
        CheckedBytes.seal(bytes, 7);
        return new CheckedBytes(bytes.bytes(), 7);
    }

    private BitSet some(int games, double share) {
        var set = new BitSet();
        for (int game = 0; game < games; game++) {
            set.set(game, random.nextDouble() < share);
        }
        return set;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.00003, 0.001, 0.02, 0.06, 0.11, 0.125, 0.5, 1})
    void aSetOfAnyDensityComesBack(double share) {
        for (int games : new int[] {1, 64, 1000, 65_535, 65_536}) {
            BitSet set = some(games, share);
            set.set(games - 1, share > 0);
            var bytes = new ByteSink();
            StoredSet.write(Arrays.copyOf(set.toLongArray(), StoredSet.words(games)), bytes);
            int length = bytes.size();
            var stored = new StoredSet(sealed(bytes), 0, length, games);
            assertThat(stored.toBitSet()).isEqualTo(set);
            assertThat(length).isLessThanOrEqualTo(Math.min(3 * set.cardinality(), 8 * StoredSet.words(games)));
            for (double othersShare : new double[] {0.0005, 0.3}) {
                BitSet others = some(games, othersShare);
                char[] kept = StoredSet.membersOf(others);
                others.and(set);
                int count = stored.isBitmap()
                        ? StoredSet.retainInBitmaps(List.of(stored, stored), kept, kept.length)
                        : stored.retainInList(kept, kept.length);
                assertThat(Arrays.copyOf(kept, count)).isEqualTo(StoredSet.membersOf(others));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 16, 31, 500, 2048, 9000, 20_000, 65_536})
    void aColumnOfAnyWidthSelectsWhatALoopDoes(int distinct) {
        int games = Math.max(3000, Math.min(distinct * 2 + 5, 65_536));
        int[] numbers = IntStream.range(0, games)
                .map(game -> 3 * (game * 7919 % distinct) - 3)
                .toArray();
        var bytes = new ByteSink();
        NumberColumn.write(numbers, bytes);
        var column = new NumberColumn(sealed(bytes), 0, games);
        for (double share : new double[] {0.001, 0.2, 0.6, 1}) {
            BitSet among = some(games, share);
            int first = random.nextInt(3 * distinct);
            int last = first + random.nextInt(3 * distinct);
            for (IntPredicate test : List.<IntPredicate>of(
                    n -> n >= first && n <= last, n -> n <= first, n -> n >= first, n -> n % 2 == 0, n -> true)) {
                var expected = new BitSet();
                among.stream()
                        .filter(game -> numbers[game] >= 0 && test.test(numbers[game]))
                        .forEach(expected::set);
                assertThat(column.select(among, test)).isEqualTo(expected);
            }
        }
        assertThat(IntStream.range(0, games).map(column::get).toArray()).isEqualTo(numbers);
        int[] places = new int[64];
        column.places().read(3, -1, places);
        assertThat(places)
                .isEqualTo(IntStream.range(192, 256).map(column.places()::get).toArray());
    }

    @Test
    void aHashIsFoundWhereverItLies() {
        int[] hashes = IntStream.concat(random.ints(2000), random.ints(900, 5, 9))
                .sorted()
                .toArray();
        var bytes = new ByteSink();
        Arrays.stream(hashes).forEach(bytes::addInt);
        CheckedBytes checked = sealed(bytes);
        IntStream.concat(Arrays.stream(hashes), IntStream.of(Integer.MIN_VALUE, 0, 9, Integer.MAX_VALUE))
                .forEach(wanted -> assertThat(checked.firstHashAtLeast(0, hashes.length, wanted))
                        .isEqualTo(Arrays.stream(hashes)
                                .filter(hash -> hash < wanted)
                                .count()));
    }

    @Test
    void onlyThePageWithAFlippedBitIsRefused() {
        var bytes = new ByteSink();
        bytes.reserve(10_000);
        CheckedBytes checked = sealed(bytes);
        bytes.setInt(5000, 1);
        assertThat(checked.getInt(0) + checked.getInt(9000)).isZero();
        assertThatThrownBy(() -> checked.getInt(4094)).isInstanceOf(DamagedIndexException.class);
        assertThatThrownBy(() -> checked.getInt(9998)).isInstanceOf(DamagedIndexException.class);
    }
}
