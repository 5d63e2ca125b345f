package io.plykit.chess.search.edit;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The numbers of the games that an edit has chosen, in about a bit for each game of the archive. */
public final class Selection {
    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Map<Long, BitSet> pages = new HashMap<>();
    private final boolean isAll;
    private long count;
    private long last;
    private boolean isInFileOrder = true;

    public Selection() {
        isAll = false;
    }

    /** All the games of an archive that has so many. */
    public Selection(long games) {
        isAll = true;
        count = games;
    }

    public void add(long number) {
        pages.computeIfAbsent(number >> PAGE_BITS, page -> new BitSet()).set((int) (number % PAGE));
        count++;
        isInFileOrder &= number > last;
        last = number;
    }

    public long count() {
        return count;
    }

    public boolean wasAddedInFileOrder() {
        return isInFileOrder;
    }

    /** The chosen games of a block, counted from 0. */
    BitSet inBlock(long gamesBefore, int games) {
        var chosen = new BitSet();
        if (isAll) {
            chosen.set(0, games);
        }
        long first = gamesBefore + 1;
        for (long start = first - first % PAGE; start < first + games; start += PAGE) {
            BitSet page = pages.getOrDefault(start >> PAGE_BITS, new BitSet());
            int bit = page.nextSetBit((int) Math.max(first - start, 0));
            for (; bit >= 0 && start + bit < first + games; bit = page.nextSetBit(bit + 1)) {
                chosen.set((int) (start + bit - first));
            }
        }
        return chosen;
    }
}
