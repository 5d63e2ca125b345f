package io.plykit.chess.search.rows;

import io.plykit.chess.pgn.comments.Evaluations;

/** What an evaluation is worth, by the curve that Lichess fitted to its games and uses for accuracy. */
final class WinningChances {
    private static final double STEEPNESS = 0.00368208;

    private WinningChances() {}

    /** White's chances in percent after a move, or NaN without an evaluation. A mate in 0 was given by that move. */
    static double ofWhite(int evaluation, boolean afterWhitesMove) {
        int amount = Evaluations.amount(evaluation);
        if (evaluation == Evaluations.NONE) {
            return Double.NaN;
        } else if (Evaluations.isMate(evaluation)) {
            return amount > 0 || (amount == 0 && afterWhitesMove) ? 100 : 0;
        }
        return 100 / (1 + StrictMath.exp(-STEEPNESS * amount));
    }
}
