package io.plykit.chess.search.explore;

import io.plykit.chess.Move;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.TagNumbers;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games in which one move was played. */
public final class MoveCounts {
    /** The position in the first of the games. Castling and en passant are spelled by its rights. */
    private final Board board;

    private final int move;
    private final Score score = new Score();
    private long ratingSum;
    private long ratedGames;
    private int lastPlayed = Dates.UNKNOWN;

    MoveCounts(Board board, int move) {
        this.board = board;
        this.move = move;
    }

    void add(Result result, int rating, int date) {
        score.add(result, 1);
        if (rating != TagNumbers.UNKNOWN) {
            ratingSum += rating;
            ratedGames++;
        }
        lastPlayed = Math.max(lastPlayed, date);
    }

    MoveCounts add(MoveCounts later) {
        score.add(later.score);
        ratingSum += later.ratingSum;
        ratedGames += later.ratedGames;
        lastPlayed = Math.max(lastPlayed, later.lastPlayed);
        return this;
    }

    public Move move() {
        return Bridge.move(board, move);
    }

    public String san() {
        return SanWriter.spell(board, move);
    }

    public String uci() {
        return Bridge.position(board).uci(move());
    }

    public Score score() {
        return score;
    }

    /** The mean rating of those who played the move, rounded; or null if none has one. */
    public @Nullable Integer averageRating() {
        return ratedGames == 0 ? null : (int) ((ratingSum + ratedGames / 2) / ratedGames);
    }

    /** As much as is known of the latest date, as in {@code 2021-06-30} or {@code 2021}; or null. */
    public @Nullable String lastPlayed() {
        return lastPlayed == Dates.UNKNOWN ? null : Dates.format(lastPlayed);
    }

    Map<String, @Nullable Object> toJson() {
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("uci", uci());
        json.put("san", san());
        score.putInto(json);
        json.put("averageRating", averageRating());
        json.put("lastPlayed", lastPlayed());
        return json;
    }
}
