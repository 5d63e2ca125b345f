package io.plykit.chess.search;

import io.plykit.chess.Move;
import io.plykit.chess.Opening;
import io.plykit.chess.search.explore.MoveCounts;
import io.plykit.chess.search.explore.Score;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One move of an {@link Exploration}, and the games in which it was played. It is immutable. */
public final class ExploredMove {
    private final MoveCounts counts;

    ExploredMove(MoveCounts counts) {
        this.counts = counts;
    }

    /** Returns the move itself. */
    public Move move() {
        return counts.move();
    }

    /** Returns the move in standard algebraic notation. */
    public String san() {
        return counts.san();
    }

    /** Returns the move in UCI. Ordinary castling is the king's step of two squares, also in a game of Chess960. */
    public String uci() {
        return counts.uci();
    }

    /** Returns in how many games it was played. */
    public long games() {
        return counts.score().games();
    }

    /** Returns how many of them White won. */
    public long whiteWins() {
        return counts.score().white();
    }

    /** Returns how many of them were drawn. */
    public long draws() {
        return counts.score().draws();
    }

    /** Returns how many of them Black won. */
    public long blackWins() {
        return counts.score().black();
    }

    /** Returns the mean rating of those who played it, if any has one. */
    public OptionalInt averageRating() {
        Integer rating = counts.averageRating();
        return rating == null ? OptionalInt.empty() : OptionalInt.of(rating);
    }

    /** Returns as much as is known of the latest date: {@code 2021-06-30}, {@code 2021-06} or {@code 2021}. */
    public Optional<String> lastPlayed() {
        return Optional.ofNullable(counts.lastPlayed());
    }

    /** Returns the opening that the position after the move is named for, if it has a name of its own. */
    public Optional<Opening> opening() {
        return Opening.of(counts.positionAfter());
    }

    Map<String, @Nullable Object> toJson() {
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("uci", uci());
        json.put("san", san());
        json.putAll(toJson(counts.score()));
        json.put("averageRating", counts.averageRating());
        json.put("lastPlayed", counts.lastPlayed());
        json.put("opening", toJson(opening().orElse(null)));
        return json;
    }

    static Map<String, Long> toJson(Score score) {
        var json = new LinkedHashMap<String, Long>();
        json.put("games", score.games());
        json.put("white", score.white());
        json.put("draws", score.draws());
        json.put("black", score.black());
        return json;
    }

    static @Nullable Map<String, String> toJson(@Nullable Opening opening) {
        return opening == null ? null : new TreeMap<>(Map.of("eco", opening.eco(), "name", opening.name()));
    }
}
