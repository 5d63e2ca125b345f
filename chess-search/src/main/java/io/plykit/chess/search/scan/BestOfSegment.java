package io.plykit.chess.search.scan;

import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.storage.NumberColumn;
import io.plykit.chess.index.storage.PackedNumbers;
import io.plykit.chess.search.filter.Order;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Makes the sort keys of some matches. Of a segment it keeps only those that can be among the first so many. */
final class BestOfSegment implements SegmentWork<SortKeys> {
    private final @Nullable Order order;
    private final Ranking ranking;

    /** How many matches the ranking can keep, or more than a segment has if it must see them all. */
    private final int most;

    BestOfSegment(@Nullable Order order, Ranking ranking, long most) {
        this.order = order;
        this.ranking = ranking;
        this.most = (int) Math.min(most, Segment.MOST_GAMES);
    }

    @Override
    public SortKeys apply(Matches matches) throws IOException {
        return new SortKeys(matches, order);
    }

    @Override
    public SortKeys apply(SegmentBatch batch, BitSet games, Diagnostics diagnostics) {
        var best = new Best(
                Math.min(2 * most + 64, games.cardinality() + 1),
                most < Segment.MOST_GAMES ? ranking.keyToBeat() : Long.MAX_VALUE);
        Segment segment = batch.segment();
        if (order == Order.RATING) {
            byRating(segment.numbers(StoredFacts.WHITE_RATING), segment.numbers(StoredFacts.BLACK_RATING), games, best);
        } else {
            byDate(segment.numbers(StoredFacts.DATE), games, best);
        }
        return best.toKeys(diagnostics.file().index(), batch.gamesBefore());
    }

    private void byDate(NumberColumn dates, BitSet games, Best best) {
        int[] keys = dates.distinct();
        int lowest = Integer.MAX_VALUE;
        for (int place = 0; place < keys.length; place++) {
            keys[place] = order == null ? 0 : SortKeys.ofDate(keys[place], order);
            lowest = Math.min(lowest, keys[place]);
        }
        PackedNumbers column = dates.places();
        int[] places = new int[Long.SIZE];
        long[] words = games.toLongArray();
        for (int word = 0; word < words.length && lowest < best.keyToBeat; word++) {
            if (words[word] != 0) {
                column.read(word, words[word], places);
                for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                    int game = Long.numberOfTrailingZeros(rest);
                    best.offer(keys[places[game]], word << 6 | game);
                }
            }
        }
    }

    private static void byRating(NumberColumn white, NumberColumn black, BitSet games, Best best) {
        int[] whites = white.distinct();
        int[] blacks = black.distinct();
        // Where a sum must be above some number, one of the two ratings must be above its half.
        BitSet left = games;
        if (best.keyToBeat < 0 && games.cardinality() > whites.length) {
            long half = -best.keyToBeat / 2;
            left = white.select(games, rating -> rating > half);
            left.or(black.select(games, rating -> rating > half));
        }
        PackedNumbers whitePlaces = white.places();
        PackedNumbers blackPlaces = black.places();
        for (int game = left.nextSetBit(0); game >= 0; game = left.nextSetBit(game + 1)) {
            best.offer(SortKeys.ofRatings(whites[whitePlaces.get(game)], blacks[blackPlaces.get(game)]), game);
        }
    }

    /** Games that are offered in order, each as its key above its number. When they fill the array, the worst go. */
    private final class Best {
        private final long[] entries;
        private int size;
        long keyToBeat;

        Best(int room, long keyToBeat) {
            entries = new long[room];
            this.keyToBeat = keyToBeat;
        }

        void offer(int key, int game) {
            if (key < keyToBeat) {
                entries[size++] = (long) key << Integer.SIZE | game;
                if (size == entries.length) {
                    trim();
                }
            }
        }

        private void trim() {
            if (size > most) {
                Arrays.sort(entries, 0, size);
                size = most;
                keyToBeat = most == 0 ? Long.MIN_VALUE : entries[most - 1] >> Integer.SIZE;
            }
        }

        SortKeys toKeys(int file, long gamesBefore) {
            trim();
            for (int i = 0; i < size; i++) {
                entries[i] = Long.rotateLeft(entries[i], Integer.SIZE);
            }
            Arrays.sort(entries, 0, size);
            var keys = new SortKeys(file, size);
            for (int i = 0; i < size; i++) {
                keys.numbers[i] = gamesBefore + (entries[i] >> Integer.SIZE) + 1;
                keys.keys[i] = (int) entries[i];
            }
            return keys;
        }
    }
}
