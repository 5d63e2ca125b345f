package io.plykit.chess.search.explore;

import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.TagNumbers;
import org.jspecify.annotations.Nullable;

/** The games in which one move was played. */
public final class MoveCounts {
    private static final int KING_AT_HOME = 4;

    /** The position in the first of the games. */
    private final Board board;

    private final int move;
    private final Score score = new Score();
    private long ratingSum;
    private long ratedGames;
    private int lastPlayed = Dates.UNKNOWN;

    MoveCounts(Board board, int move) {
        this.board = board.copy();
        // Castling is then spelled by the squares of its king and rook, and not by the game that came first.
        this.board.chess960 = Moves.from(move) != KING_AT_HOME || (Moves.to(move) != 0 && Moves.to(move) != 7);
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

    void add(Score games, long sumOfRatings, long gamesWithRating, int latestDate) {
        score.add(games);
        ratingSum += sumOfRatings;
        ratedGames += gamesWithRating;
        lastPlayed = Math.max(lastPlayed, latestDate);
    }

    /** Tells the move from others in the position, whichever side is to move there. */
    int key() {
        return PositionCounts.keyOf(board, move);
    }

    MoveCounts add(MoveCounts later) {
        add(later.score, later.ratingSum, later.ratedGames, later.lastPlayed);
        return this;
    }

    /** The position in which it was played. */
    public Position position() {
        return Bridge.position(board);
    }

    public Position positionAfter() {
        Board after = board.copy();
        after.play(move);
        return Bridge.position(after);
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
}
