package io.plykit.server.rules;

import org.jspecify.annotations.Nullable;

/**
 * How a game stands.
 *
 * @param winner 1 or 2, or 0 for nobody
 * @param reason why it ended, or null while it goes on
 */
public record GameStatus(int winner, @Nullable String reason) {
    public static final GameStatus PLAYING = new GameStatus(0, null);
    private static final String RESIGNATION = "resignation";

    public static GameStatus draw(String reason) {
        return new GameStatus(0, reason);
    }

    public static GameStatus resignedBy(int seat) {
        return new GameStatus(3 - seat, RESIGNATION);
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
