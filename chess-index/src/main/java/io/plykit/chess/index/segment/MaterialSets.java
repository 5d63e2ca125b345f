package io.plykit.chess.index.segment;

import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.StoredSet;
import java.util.ArrayList;
import java.util.List;

/**
 * For each material, the games that have it. A material never comes back in a game. It is <em>lasting</em> there if it
 * holds in two positions or in the last one, and otherwise <em>passing</em>; the two kinds have sets apart. The middle
 * of a plain trade is left out: a passing material from which one capture leads to a lasting one. That saves a third of
 * the bytes, and such games are still found, among those that have one man fewer.
 *
 * <pre>
 * how many groups | each group's pieces, ascending | where each group starts | the groups
 * pieces  four bits for each count, from the lowest: White's knights, bishops, rooks and queens, and then Black's
 * group   two bytes: how many sets | three bytes for each: its pawns, and its length + 32,768 if it is lasting | the {@link StoredSet}s
 * pawns   White's in the low four bits, and Black's in the high ones
 * </pre>
 */
final class MaterialSets {
    static final int LASTING = 1 << 15;
    static final int ENTRY = 3;
    private static final int RARE_BYTES = 200;

    private final CheckedBytes bytes;
    private final int games;
    private final int groups;
    private final int keys;

    MaterialSets(CheckedBytes bytes, int start, int games) {
        this.bytes = bytes;
        this.games = games;
        groups = bytes.getCount(start);
        keys = start + Integer.BYTES;
    }

    /** Adds the sets of the wanted materials to two lists. */
    void find(WantedMaterial wanted, List<StoredSet> lasting, List<StoredSet> passing) {
        int first = wanted.hasExactPieces() ? bytes.firstAtLeast(keys, groups, wanted.fewestPieces()) : 0;
        int end = wanted.hasExactPieces() ? Math.min(first + 1, groups) : groups;
        for (int group = first; group < end; group++) {
            if (wanted.allowsPieces(bytes.getInt(keys + Integer.BYTES * group))) {
                findInGroup(bytes.getInt(keys + Integer.BYTES * (groups + group)), wanted, lasting, passing);
            }
        }
    }

    /** Whether so few games have a material that its sets are quicker to read than those of squares. */
    boolean isRare(WantedMaterial wanted) {
        var sets = new ArrayList<StoredSet>();
        find(wanted, sets, sets);
        int length = 0;
        for (StoredSet set : sets) {
            length += set.length();
        }
        return length < RARE_BYTES;
    }

    private void findInGroup(int group, WantedMaterial wanted, List<StoredSet> lasting, List<StoredSet> passing) {
        byte[] entries = bytes.copy(group + Character.BYTES, ENTRY * bytes.getChar(group));
        int start = group + Character.BYTES + entries.length;
        for (int at = 0; at < entries.length; at += ENTRY) {
            int lengthAndKind = (entries[at + 1] & 255) | (entries[at + 2] & 255) << 8;
            int length = lengthAndKind & ~LASTING;
            if (wanted.allowsPawns(entries[at])) {
                (lengthAndKind >= LASTING ? lasting : passing).add(new StoredSet(bytes, start, length, games));
            }
            start += length;
        }
    }
}
