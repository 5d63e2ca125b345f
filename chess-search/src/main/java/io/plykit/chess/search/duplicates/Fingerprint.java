package io.plykit.chess.search.duplicates;

import org.jspecify.annotations.Nullable;

/**
 * What one game is compared by.
 *
 * @param key a hash of all that a copy must have the same: the start, the main line and the result. For a game without
 *     players, also of its tags and annotations.
 * @param check 64 more bits of hash, for a game without players
 * @param players they are null for a game that is short, unreadable, or lacks a known player
 */
record Fingerprint(long key, long check, @Nullable Players players) {
    /**
     * What may differ between copies.
     *
     * @param details the values of the {@link Occasion#TAGS}, and then a hash of the annotations, which is 0 for none
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Players(String white, String black, int[] details) {}

    static final int ANNOTATIONS = Occasion.TAGS.size();
}
