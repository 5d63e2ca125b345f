package io.plykit.chess.archive.container;

import io.plykit.chess.archive.format.PackingMethod;

/**
 * What an archive holds, or what one append added to it.
 *
 * @param bytes its size in the archive, with the framing
 */
public record Contents(PackingMethod method, Totals totals, long bytes) {
    public long games() {
        return totals.get(Totals.GAMES);
    }
}
