package io.plykit.server.rules;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether a game goes on, and if not, how it ended.
 *
 * @param winner the seat that won, 1 or 2, or 0 for nobody
 * @param reason why it ended, or null while it goes on
 */
public record GameStatus(int winner, @Nullable String reason) {
    public static final GameStatus PLAYING = new GameStatus(0, null);
    public static final GameStatus AGREED_DRAW = draw("agreement");

    /** The host left before anyone joined. */
    public static final GameStatus CANCELLED = draw("cancelled");

    /** The other player did not want this rematch. */
    public static final GameStatus DECLINED = draw("declined");

    private static final String RESIGNATION = "resignation";
    private static final String TIMEOUT = "timeout";
    private static final Set<String> BETWEEN_MOVES = Set.of(RESIGNATION, TIMEOUT, "agreement", "cancelled", "declined");

    public static GameStatus draw(String reason) {
        return new GameStatus(0, reason);
    }

    public static GameStatus resignedBy(int seat) {
        return new GameStatus(3 - seat, RESIGNATION);
    }

    public static GameStatus timeout(int winner) {
        return new GameStatus(winner, TIMEOUT);
    }

    public boolean ended() {
        return reason != null;
    }

    /** Whether the last move itself ended the game, as a mate does and a resignation does not. */
    public boolean endedByMove() {
        return reason != null && !BETWEEN_MOVES.contains(reason);
    }

    /** Whether the game ended before both seats were taken, and so has no result. */
    public boolean calledOff() {
        return equals(CANCELLED) || equals(DECLINED);
    }

    public boolean timedOut() {
        return TIMEOUT.equals(reason);
    }

    /** The API's {@code status}. */
    public String label() {
        if (!ended()) {
            return "PLAYING";
        }
        return winner == 0 ? "DRAW" : "WON";
    }
}
