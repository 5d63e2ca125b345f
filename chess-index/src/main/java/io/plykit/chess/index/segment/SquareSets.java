package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.StoredSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * For each piece and square, the games in which that piece ever stands there after the game's node in the tree of
 * openings. A game can have a position only if it is in the sets of all the position's pieces.
 *
 * <pre>
 * for each colour, role and square: where its set starts; where the last ends | each set's size | the {@link StoredSet}s
 * </pre>
 */
final class SquareSets {
    static final int ROLES = 6;
    static final int SETS = 2 * ROLES * 64;

    /** To replay a game takes about as long as to read a list of so many bytes. */
    private static final int LIST_BYTES_PER_REPLAY = 1500;

    /** So many games are quicker to look up in a bitmap one by one than all its words are to read. */
    private static final int FEW_GAMES = 300;

    private final CheckedBytes bytes;
    private final int start;
    private final int games;

    SquareSets(CheckedBytes bytes, int start, int games) {
        this.bytes = bytes;
        this.start = start;
        this.games = games;
    }

    /** The number of the set for square 0. Those of the other squares follow it. */
    static int firstSet(int color, int role) {
        return (color * ROLES + role) * 64;
    }

    /** The numbers of the sets of a pattern's pieces. */
    static int[] setsOf(PositionPattern pattern) {
        int[] sets = new int[SETS];
        int count = 0;
        for (int color = PositionPattern.WHITE; color <= PositionPattern.BLACK; color++) {
            for (int role = 0; role < ROLES; role++) {
                for (long squares = pattern.squares(color, role); squares != 0; squares &= squares - 1) {
                    sets[count++] = firstSet(color, role) + Long.numberOfTrailingZeros(squares);
                }
            }
        }
        return Arrays.copyOf(sets, count);
    }

    StoredSet set(int number) {
        int from = bytes.getInt(start + Integer.BYTES * number);
        return new StoredSet(bytes, from, bytes.getInt(start + Integer.BYTES * (number + 1)) - from, games);
    }

    /**
     * Those of some games that are in all the sets, and maybe a few more. It starts with the smallest set, goes on with the
     * bitmaps, and reads another list only if that is quicker than to replay the games that are left.
     */
    BitSet inAll(int[] sets, BitSet among) {
        long[] bySize = new long[sets.length];
        for (int i = 0; i < sets.length; i++) {
            bySize[i] = (long) bytes.getInt(start + Integer.BYTES * (SETS + 1 + sets[i])) << Integer.SIZE | sets[i];
        }
        Arrays.sort(bySize);
        StoredSet smallest = set((int) bySize[0]);
        int next = 1;
        char[] left;
        if (smallest.isBitmap()) {
            BitSet many = smallest.toBitSet();
            many.and(among);
            while (next < sets.length && many.cardinality() > FEW_GAMES) {
                many.and(set((int) bySize[next++]).toBitSet());
            }
            if (next == sets.length) {
                return many;
            }
            left = StoredSet.membersOf(many);
        } else {
            left = smallest.members();
        }
        int count = left.length;
        for (int i = next; i < sets.length && count > 0; i++) {
            StoredSet set = set((int) bySize[i]);
            count = set.isBitmap() ? set.retain(left, count) : count;
        }
        for (int i = next; i < sets.length && count > 0; i++) {
            StoredSet set = set((int) bySize[i]);
            count = !set.isBitmap() && set.length() < count * LIST_BYTES_PER_REPLAY ? set.retain(left, count) : count;
        }
        var found = new BitSet(0);
        for (int i = count - 1; i >= 0; i--) {
            found.set(left[i], among.get(left[i]));
        }
        return found;
    }
}
