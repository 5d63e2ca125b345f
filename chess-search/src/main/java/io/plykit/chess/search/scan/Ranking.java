package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.Choice;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Draws the sample and sorts, from matches that come in file order. It remembers only the games that may yet be given.
 * Each game's lot in the draw follows from the seed and its place, so no format and no number of threads changes it.
 */
final class Ranking {
    /** The most games that are sorted without a limit. */
    static final int MOST_SORTED = 100_000;

    private static final int UNKNOWN_KEY = Integer.MAX_VALUE;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** A match that is still in the running. The lowest key comes first. */
    static final class Entry {
        static final Comparator<Entry> FILE_ORDER =
                (a, b) -> a.source != b.source ? Integer.compare(a.source, b.source) : Long.compare(a.number, b.number);

        final int source;
        final long number;
        final int ply;

        /** Its copy in the spool, once it has one. */
        Spool.@Nullable Place copy;

        /** Whether a later match has taken its place. */
        boolean isDropped;

        private final int sortKey;

        /** Its lot if a sample is drawn, and otherwise its sort key. */
        private final long key;

        private Entry(int source, long number, int ply, int sortKey, long key) {
            this.source = source;
            this.number = number;
            this.ply = ply;
            this.sortKey = sortKey;
            this.key = key;
        }
    }

    /** What the ranking needs of a batch's matches. The workers make it. */
    static final class Keys {
        private final long[] numbers;
        private final int[] plies;
        private final int[] sortKeys;

        Keys(Matches matches, Choice.@Nullable Order order) throws IOException {
            numbers = new long[matches.size()];
            plies = new int[matches.size()];
            sortKeys = new int[matches.size()];
            TagNumbers dates = TagNumbers.dates(matches.batch());
            TagNumbers white = TagNumbers.ratings(matches.batch(), "WhiteElo");
            TagNumbers black = TagNumbers.ratings(matches.batch(), "BlackElo");
            for (int match = 0; match < matches.size(); match++) {
                int game = matches.game(match);
                numbers[match] = matches.number(match);
                plies[match] = matches.ply(match);
                if (order == Choice.Order.RATING) {
                    boolean isKnown = white.of(game) != TagNumbers.UNKNOWN && black.of(game) != TagNumbers.UNKNOWN;
                    sortKeys[match] = isKnown ? -(white.of(game) + black.of(game)) : UNKNOWN_KEY;
                } else if (order != null) {
                    int date = dates.of(game);
                    sortKeys[match] =
                            date == TagNumbers.UNKNOWN ? UNKNOWN_KEY : order == Choice.Order.OLDEST ? date : -date;
                }
            }
        }

        int size() {
            return numbers.length;
        }
    }

    private final Choice choice;
    private final Page page;
    private final long capacity;

    /** The entry that would be dropped first is at the head. */
    private final PriorityQueue<Entry> best =
            new PriorityQueue<>((a, b) -> a.key != b.key ? Long.compare(b.key, a.key) : Entry.FILE_ORDER.compare(b, a));

    Ranking(Choice choice, Page page) {
        this.choice = choice;
        this.page = page;
        this.capacity = choice.sample() != Choice.ALL ? choice.sample() : Math.min(choice.limit(), page.end());
    }

    /** Offers the next match. Returns its entry, or null if it is out of the running already. */
    @Nullable
    Entry offer(int source, Keys keys, int match) {
        long number = keys.numbers[match];
        long key = choice.sample() == Choice.ALL ? keys.sortKeys[match] : lot(source, number);
        if (best.size() == capacity) {
            if (capacity == 0 || key >= best.element().key) {
                return null;
            }
            best.remove().isDropped = true;
        } else if (best.size() == MOST_SORTED
                && choice.order() != null
                && Math.min(choice.limit(), page.end()) == Choice.ALL) {
            throw new FilterException(
                    "sort", "has more than 100,000 games to sort; say how many to keep, as in --limit 1000");
        }
        var entry = new Entry(source, number, keys.plies[match], keys.sortKeys[match], key);
        best.add(entry);
        return entry;
    }

    private long lot(int source, long number) {
        return mix(mix(mix(choice.seed()) + source) + number * GOLDEN_RATIO);
    }

    /** The finishing step of SplitMix64. The JDK's generators do not promise the same numbers in every release. */
    private static long mix(long value) {
        long mixed = value + GOLDEN_RATIO;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    Collection<Entry> inTheRunning() {
        return best;
    }

    /** The page's games, in their final order. */
    List<Entry> chosen() {
        var entries = new ArrayList<>(best);
        entries.sort((a, b) ->
                a.sortKey != b.sortKey ? Integer.compare(a.sortKey, b.sortKey) : Entry.FILE_ORDER.compare(a, b));
        int kept = (int) Math.min(entries.size(), choice.limit());
        return entries.subList(page.startAmong(kept, 0), page.endAmong(kept, 0));
    }
}
