package io.plykit.server.rules;

/**
 * A game's clock, in seconds. Each player's first move is free: it takes no time and earns no increment.
 *
 * @param limit what each player starts with
 * @param increment what a move adds to its player's clock
 */
public record TimeControl(int limit, int increment) {
    public static final int LONGEST_LIMIT = 86_400;
    public static final int LONGEST_INCREMENT = 3600;

    public long limitMillis() {
        return 1000L * limit;
    }

    public long incrementMillis() {
        return 1000L * increment;
    }
}
