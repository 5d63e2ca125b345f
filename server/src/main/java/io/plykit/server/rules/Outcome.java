package io.plykit.server.rules;

import org.jspecify.annotations.Nullable;

/**
 * How a game stands.
 *
 * @param winner 1 or 2, or 0 for nobody
 * @param reason why it ended, or null while it goes on
 */
public record Outcome(int winner, @Nullable String reason) {
    public static final Outcome PLAYING = new Outcome(0, null);
    private static final String RESIGNATION = "resignation";

    public static Outcome draw(String reason) {
        return new Outcome(0, reason);
    }

    public static Outcome resignedBy(int seat) {
        return new Outcome(3 - seat, RESIGNATION);
    }

    public boolean ended() {
        return reason != null;
    }

    public boolean resigned() {
        return RESIGNATION.equals(reason);
    }

    public String status() {
        if (!ended()) {
            return "PLAYING";
        }
        return winner == 0 ? "DRAW" : "WON";
    }
}
