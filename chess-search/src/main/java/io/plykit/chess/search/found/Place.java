package io.plykit.chess.search.found;

/**
 * Where in a game the position filters hold, packed into an int.
 *
 * <pre>
 * 30      2       1           0
 *    ply     in a variation  mirrored
 * </pre>
 *
 * So of two places the lesser is the earlier, and at one ply the one that needs no mirror.
 */
public final class Place {
    /** The filters hold nowhere, or there are none. Its {@link #ply} is -1. */
    public static final int NONE = -4;

    private static final int MIRRORED = 1;
    private static final int IN_VARIATION = 2;

    private Place() {}

    public static int of(int ply, boolean isMirrored) {
        return ply << 2 | (isMirrored ? MIRRORED : 0);
    }

    public static int inVariation(int place) {
        return place | IN_VARIATION;
    }

    /** How many moves were played before it. */
    public static int ply(int place) {
        return place >> 2;
    }

    /** Whether the filters hold only with the board mirrored and the colours changed. */
    public static boolean isMirrored(int place) {
        return (place & MIRRORED) != 0;
    }

    public static boolean isInVariation(int place) {
        return (place & IN_VARIATION) != 0;
    }
}
