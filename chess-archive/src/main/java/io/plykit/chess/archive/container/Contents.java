package io.plykit.chess.archive.container;

/**
 * What an archive holds, or what one append added to it.
 *
 * @param gamesBefore how many games the archive had before an append, or else 0
 * @param bytes its size in the archive, with the framing
 */
public record Contents(PackingMethod method, Totals totals, long gamesBefore, long bytes) {
    public long games() {
        return totals.get(Totals.GAMES);
    }
}
