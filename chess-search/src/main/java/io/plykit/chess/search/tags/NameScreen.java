package io.plykit.chess.search.tags;

import java.util.List;

/**
 * Rules out most names from their bytes alone, without making strings. A tag can match a typed name only if they share
 * a word. So each word is summed up by its length, its first letters and its set of letters, and those are compared.
 */
final class NameScreen {
    private static final int OPENING_LETTERS = 3;
    private static final int MOST_OTHER_LETTERS = 3;
    private static final int MOST_OTHER_LENGTH = 2;

    /** For each ASCII character, its bit in a set of letters whatever the case, or 0 if it is no part of a word. */
    private static final long[] LETTER_BITS = new long[128];

    static {
        String letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
        for (int i = 0; i < letters.length(); i++) {
            LETTER_BITS[letters.charAt(i)] = 1L << i;
            LETTER_BITS[Character.toUpperCase(letters.charAt(i))] = 1L << i;
        }
    }

    private final long[] letterSets;
    private final int[] lengths;
    private final int[] openings;

    NameScreen(List<String> words) {
        letterSets = new long[words.size()];
        lengths = new int[words.size()];
        openings = new int[words.size()];
        for (int i = 0; i < words.size(); i++) {
            letterSets[i] = letterSet(words.get(i));
            lengths[i] = words.get(i).length();
            openings[i] = opening(words.get(i));
        }
    }

    boolean isEmpty() {
        return lengths.length == 0;
    }

    private static long letterSet(String word) {
        long letters = 0;
        for (int i = 0; i < word.length(); i++) {
            letters |= word.charAt(i) < 128 ? LETTER_BITS[word.charAt(i)] : 1L << word.charAt(i);
        }
        return letters;
    }

    private static int opening(String word) {
        return word.length() < OPENING_LETTERS ? 0 : opening(word.charAt(0), word.charAt(1), word.charAt(2));
    }

    private static int opening(int first, int second, int third) {
        return (first << 16 | second << 8 | third) | 0x202020;
    }

    /** Whether a word of the tag may equal, or resemble, a typed one. A tag that is not all ASCII always passes. */
    boolean passes(byte[] tag, int from, int to, boolean orResembles) {
        for (int at = from; at < to; at++) {
            int start = at;
            long letters = 0;
            for (; at < to; at++) {
                if (tag[at] < 0) {
                    return true;
                } else if (LETTER_BITS[tag[at]] == 0) {
                    break;
                }
                letters |= LETTER_BITS[tag[at]];
            }
            int length = at - start;
            int opening = length < OPENING_LETTERS ? 0 : opening(tag[start], tag[start + 1], tag[start + 2]);
            if (orResembles ? resembles(letters, length, opening) : mayEqual(letters, length)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayEqual(long letters, int length) {
        for (int i = 0; i < lengths.length; i++) {
            if (letterSets[i] == letters && lengths[i] == length) {
                return true;
            }
        }
        return false;
    }

    boolean resembles(String word) {
        return resembles(letterSet(word), word.length(), opening(word));
    }

    private boolean resembles(long letters, int length, int opening) {
        for (int i = 0; i < lengths.length; i++) {
            boolean isAlike = Long.bitCount(letterSets[i] ^ letters) <= Math.min(MOST_OTHER_LETTERS, lengths[i] / 2)
                    && Math.abs(lengths[i] - length) <= MOST_OTHER_LENGTH;
            if (isAlike || (opening != 0 && openings[i] == opening)) {
                return true;
            }
        }
        return false;
    }
}
