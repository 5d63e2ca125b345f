package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.StoredSet;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
    private static final int LIST_BYTES_PER_REPLAY = 3000;

    /** So many games are quicker to look up in a bitmap one by one than all its words are to read. */
    private static final int FEW_GAMES = 300;

    /** Once few games are left, they are looked up in several bitmaps at a time. */
    private static final int BITS_FETCHED_AT_ONCE = 48;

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
        StoredSet[] bySize = bySize(sets);
        int next = 0;
        int count = among.cardinality();
        char[] left;
        if (count <= FEW_GAMES) {
            left = StoredSet.membersOf(among);
        } else if (bySize[0].isBitmap()) {
            var many = (BitSet) among.clone();
            while (next < sets.length && many.cardinality() > FEW_GAMES) {
                many.and(bySize[next++].toBitSet());
            }
            if (next == sets.length) {
                return many;
            }
            left = StoredSet.membersOf(many);
        } else {
            left = bySize[next++].members();
        }
        count = retain(left, bySize, next);
        var found = new BitSet(0);
        for (int i = count - 1; i >= 0; i--) {
            found.set(left[i], among.get(left[i]));
        }
        return found;
    }

    /** The entries are all fetched before any is looked at, so that the processor waits for them at once. */
    private StoredSet[] bySize(int[] sets) {
        ByteBuffer table = bytes.slice(start, Integer.BYTES * (2 * SETS + 1));
        long[] keys = new long[sets.length];
        StoredSet[] stored = new StoredSet[sets.length];
        for (int i = 0; i < sets.length; i++) {
            int from = table.getInt(Integer.BYTES * sets[i]);
            stored[i] = new StoredSet(bytes, from, table.getInt(Integer.BYTES * (sets[i] + 1)) - from, games);
            keys[i] = (long) table.getInt(Integer.BYTES * (SETS + 1 + sets[i])) << Integer.SIZE | i;
        }
        Arrays.sort(keys);
        StoredSet[] sorted = new StoredSet[sets.length];
        for (int i = 0; i < sets.length; i++) {
            sorted[i] = stored[(int) keys[i]];
        }
        return sorted;
    }

    /** Keeps, at the array's start, the games that are in the sets from some place on, and returns how many they are. */
    private static int retain(char[] left, StoredSet[] sets, int first) {
        var bitmaps = new ArrayList<StoredSet>(sets.length);
        for (int i = first; i < sets.length; i++) {
            if (sets[i].isBitmap()) {
                bitmaps.add(sets[i]);
            }
        }
        int count = left.length;
        for (int at = 0, end; at < bitmaps.size() && count > 0; at = end) {
            end = Math.min(at + Math.max(1, BITS_FETCHED_AT_ONCE / count), bitmaps.size());
            count = StoredSet.retainInBitmaps(bitmaps.subList(at, end), left, count);
        }
        for (int i = first; i < sets.length && count > 0; i++) {
            if (!sets[i].isBitmap() && (sets.length == 1 || sets[i].length() < count * LIST_BYTES_PER_REPLAY)) {
                count = sets[i].retainInList(left, count);
            }
        }
        return count;
    }
}
