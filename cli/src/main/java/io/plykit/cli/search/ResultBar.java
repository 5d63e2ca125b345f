package io.plykit.cli.search;

/** A bar with {@code +} for wins, {@code =} for draws and {@code -} for losses. */
final class ResultBar {
    static final int WIDTH = 20;

    private ResultBar() {}

    /** It is empty if no game has a result. */
    static String of(long wins, long draws, long losses) {
        long finished = wins + draws + losses;
        int winsEnd = (int) Math.round((double) WIDTH * wins / finished);
        int drawsEnd = (int) Math.round((double) WIDTH * (wins + draws) / finished);
        return finished == 0 ? "" : "+".repeat(winsEnd) + "=".repeat(drawsEnd - winsEnd) + "-".repeat(WIDTH - drawsEnd);
    }
}
