package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.TagColumn;
import java.io.IOException;
import java.util.List;

/**
 * A short hash that all copies of a game have, for an index to store. A game whose key no other has is no duplicate, so
 * its fingerprint need not be taken.
 */
public final class DuplicateKeys {
    /** Different games often share fewer plies than this, so a copy of such a game must have equal tags too. */
    public static final int FEWEST_TELLING_PLIES = 20;

    private final Batch batch;

    public DuplicateKeys(Batch batch) {
        this.batch = batch;
    }

    public static int[] ofAll(Batch batch) throws IOException {
        var reader = new DuplicateKeys(batch);
        int[] keys = new int[batch.size()];
        for (int game = 0; game < keys.length; game++) {
            keys[game] = reader.of(game, batch.mainLine(game));
        }
        return keys;
    }

    /** The line is the game's, at its start. */
    public int of(int game, MainLine line) throws IOException {
        long hash = line.board().hash();
        while (line.next()) {
            hash = mix(hash, line.move());
        }
        if (!batch.isReadable(game)) {
            hash = withPlayers(0, game);
        } else if (line.ply() < FEWEST_TELLING_PLIES) {
            hash = withPlayers(hash, game);
        }
        return (int) (mix(hash, 0) >>> Integer.SIZE);
    }

    /** Thousands of games share a short line, but copies of those have equal tags too. */
    private long withPlayers(long lineHash, int game) throws IOException {
        long hash = lineHash;
        for (String tag : List.of("White", "Black")) {
            TagColumn names = batch.tag(tag);
            int id = names.ids()[game];
            if (id == TagColumn.MISSING) {
                continue;
            }
            for (int at = names.start(id); at < names.end(id); at++) {
                byte c = names.bytes()[at];
                hash = c > 0 && Character.isLetterOrDigit(c) ? mix(hash, c) : hash;
            }
        }
        return hash;
    }

    private static long mix(long hash, int value) {
        return (Long.rotateLeft(hash, 29) + value + 1) * 0x9E3779B97F4A7C15L;
    }
}
