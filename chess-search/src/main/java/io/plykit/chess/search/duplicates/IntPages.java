package io.plykit.chess.search.duplicates;

import java.util.Arrays;

/** A list of ints that only grows, in pages, so that growing copies none. Its places count from 1. */
final class IntPages {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    private int[][] pages = {new int[PAGE]};
    private int end = 1;

    /** Adds some ints, and returns the place of the first. */
    int add(int[] values) {
        int place = end;
        for (int value : values) {
            add(value);
        }
        return place;
    }

    private void add(int value) {
        int page = end >>> PAGE_BITS;
        if (end % PAGE == 0) {
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            pages[page] = new int[PAGE];
        }
        pages[page][end++ % PAGE] = value;
    }

    int get(int place) {
        return pages[place >>> PAGE_BITS][place & (PAGE - 1)];
    }

    /** Whether these ints start at a place. Where they do not, the first that differs must have been added. */
    boolean holds(int place, int[] values) {
        int same = 0;
        while (same < values.length && get(place + same) == values[same]) {
            same++;
        }
        return same == values.length;
    }

    long bytes() {
        return (long) Integer.BYTES * end;
    }
}
