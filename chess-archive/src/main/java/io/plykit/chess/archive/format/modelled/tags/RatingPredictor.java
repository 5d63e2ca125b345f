package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.Result;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;

/** Follows the players' ratings from game to game, to predict each rating and how the result changes it. */
final class RatingPredictor {
    private static final int HIGHEST = 9999;
    private static final int USUAL_K_FACTOR = 16 * 16;

    private final PlayerOrEvent[] sides;
    private int lastKFactor = USUAL_K_FACTOR;

    RatingPredictor(PlayerOrEvent[] sides) {
        this.sides = sides;
    }

    /** The player's own rating if it is known, or else the opponent's, or else 0. */
    int expectedRating(int side) {
        return sides[side].rating != 0 ? sides[side].rating : sides[1 - side].rating;
    }

    void rated(int side, long rating) {
        sides[side].rating = (int) Math.max(0, Math.min(rating, HIGHEST));
    }

    int expectedChange(int side, Result result) {
        int kFactor = sides[side].kFactor != 0 ? sides[side].kFactor : lastKFactor;
        return (int) (((long) kFactor * surprise(side, result) + (1 << 19)) >> 20);
    }

    /** The change takes effect when the game is over, since the opponent's change depends on the old rating. */
    void changed(int side, Result result, long change) {
        int surprise = surprise(side, result);
        if (Math.abs(surprise) > Coder.ONE / 8 && Math.abs(change) < HIGHEST) {
            int seen = (int) Math.max(1, Math.min((change << 20) / surprise, 16 * 1000));
            int before = sides[side].kFactor;
            sides[side].kFactor = before == 0 || Math.abs(seen - before) > before / 4 ? seen : (seen + before) / 2;
            lastKFactor += Integer.signum(seen - lastKFactor) * 4;
        }
    }

    void apply(int side, long change) {
        if (sides[side].rating != 0) {
            rated(side, sides[side].rating + change);
        }
    }

    /** The score less the one that Elo's formula expects, out of 2^16. */
    private int surprise(int side, Result result) {
        int white = result == Result.WHITE_WINS ? Coder.ONE : result == Result.BLACK_WINS ? 0 : Coder.ONE / 2;
        int surprise = white - Logits.chance((sides[0].rating - sides[1].rating) * 17 / 16);
        return side == 0 ? surprise : -surprise;
    }
}
