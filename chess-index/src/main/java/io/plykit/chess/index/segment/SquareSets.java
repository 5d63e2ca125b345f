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
        long[] words = set((int) bySize[0]).toWords();
        var left = new Candidates(words);
        if (among.nextClearBit(0) < games) {
            left.retain(Arrays.copyOf(among.toLongArray(), words.length));
        }
        for (int i = 1; i < bySize.length && left.count > 0; i++) {
            StoredSet set = set((int) bySize[i]);
            if (set.isBitmap()) {
                left.retainBitmap(set);
            }
        }
        for (int i = 1; i < bySize.length && left.count > 0; i++) {
            StoredSet set = set((int) bySize[i]);
            if (!set.isBitmap() && set.length() < left.count * LIST_BYTES_PER_REPLAY) {
                left.retain(set.toWords());
            }
        }
        return left.count == 0 ? new BitSet(0) : BitSet.valueOf(words);
    }

    /** A bitmap that knows which of its words are not empty, so that the others cost no time. */
    private static final class Candidates {
        private final long[] words;
        private final char[] filled;
        private int filledCount;
        int count;

        Candidates(long[] words) {
            this.words = words;
            filled = new char[words.length];
            for (int word = 0; word < words.length; word++) {
                keep(word, -1);
            }
        }

        void retainBitmap(StoredSet set) {
            if (filledCount > words.length / 4) {
                retain(set.toWords());
                return;
            }
            for (int i = 0, end = restart(); i < end; i++) {
                keep(filled[i], set.word(filled[i]));
            }
        }

        void retain(long[] other) {
            for (int i = 0, end = restart(); i < end; i++) {
                keep(filled[i], other[filled[i]]);
            }
        }

        private int restart() {
            int end = filledCount;
            filledCount = 0;
            count = 0;
            return end;
        }

        private void keep(int word, long games) {
            words[word] &= games;
            filled[filledCount] = (char) word;
            filledCount += words[word] == 0 ? 0 : 1;
            count += Long.bitCount(words[word]);
        }
    }
}
