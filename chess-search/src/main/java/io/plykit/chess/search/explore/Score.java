package io.plykit.chess.search.explore;

import io.plykit.chess.Result;

/** Some games, by their results. A game whose result is unknown counts only among the games. */
public final class Score {
    private final long[] byResult = new long[Result.values().length];

    void add(Result result, long games) {
        byResult[result.ordinal()] += games;
    }

    void add(Score other) {
        for (int i = 0; i < byResult.length; i++) {
            byResult[i] += other.byResult[i];
        }
    }

    public long games() {
        return white() + draws() + black() + byResult[Result.UNKNOWN.ordinal()];
    }

    public long white() {
        return byResult[Result.WHITE_WINS.ordinal()];
    }

    public long draws() {
        return byResult[Result.DRAW.ordinal()];
    }

    public long black() {
        return byResult[Result.BLACK_WINS.ordinal()];
    }

    /** As in {@code 12 games: +5 =4 -3}, from White's side. */
    @Override
    public String toString() {
        return games() + (games() == 1 ? " game: +" : " games: +") + white() + " =" + draws() + " -" + black();
    }
}
