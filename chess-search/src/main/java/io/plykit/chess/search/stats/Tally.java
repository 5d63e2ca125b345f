package io.plykit.chess.search.stats;

import io.plykit.chess.Result;
import io.plykit.chess.search.tags.TagNumbers;

/**
 * The results and ratings of one group's games, from one player's side. A figure that cannot be known is NaN. The largest
 * group comes first.
 */
public final class Tally implements Comparable<Tally> {
    /** 95% of a normal distribution lies within so many standard deviations of its mean. */
    private static final double DEVIATIONS = 1.959963984540054;

    /** FIDE's table of performances ends at this difference, which it gives to a perfect score. */
    private static final int LARGEST_DIFFERENCE = 800;

    private final GroupValues values;

    /** It spares most comparisons the way to the text, which would be most of the time of a sort. */
    private final long sortPrefix;

    private long games;
    private long wins;
    private long draws;
    private long losses;
    private long rated;
    private long ratingSum;
    private long ratedOpponents;
    private long opponentSum;

    // Of the finished games against rated opponents.
    private long performanceGames;
    private long performanceSum;
    private long performanceHalves;

    Tally(GroupValues values) {
        this.values = values;
        sortPrefix = values.sortPrefix();
    }

    /** A rating may be {@link TagNumbers#UNKNOWN}. */
    void add(Result result, boolean asWhite, int rating, int opponentRating) {
        boolean isWin = result == (asWhite ? Result.WHITE_WINS : Result.BLACK_WINS);
        boolean isDraw = result == Result.DRAW;
        games++;
        wins += isWin ? 1 : 0;
        draws += isDraw ? 1 : 0;
        losses += result == (asWhite ? Result.BLACK_WINS : Result.WHITE_WINS) ? 1 : 0;
        if (rating != TagNumbers.UNKNOWN) {
            rated++;
            ratingSum += rating;
        }
        if (opponentRating != TagNumbers.UNKNOWN) {
            ratedOpponents++;
            opponentSum += opponentRating;
            if (result != Result.UNKNOWN) {
                performanceGames++;
                performanceSum += opponentRating;
                performanceHalves += isWin ? 2 : isDraw ? 1 : 0;
            }
        }
    }

    void addAll(Tally other) {
        games += other.games;
        wins += other.wins;
        draws += other.draws;
        losses += other.losses;
        rated += other.rated;
        ratingSum += other.ratingSum;
        ratedOpponents += other.ratedOpponents;
        opponentSum += other.opponentSum;
        performanceGames += other.performanceGames;
        performanceSum += other.performanceSum;
        performanceHalves += other.performanceHalves;
    }

    @Override
    public int compareTo(Tally other) {
        if (games != other.games) {
            return Long.compare(other.games, games);
        }
        return sortPrefix != other.sortPrefix
                ? Long.compare(sortPrefix, other.sortPrefix)
                : values.compareTo(other.values);
    }

    public GroupValues values() {
        return values;
    }

    public long games() {
        return games;
    }

    public long wins() {
        return wins;
    }

    public long draws() {
        return draws;
    }

    public long losses() {
        return losses;
    }

    private double finished() {
        return (double) (wins + draws + losses);
    }

    public double score() {
        return (wins + draws / 2.0) / finished();
    }

    public double rating() {
        return (double) ratingSum / rated;
    }

    public double opponents() {
        return (double) opponentSum / ratedOpponents;
    }

    public double performance() {
        double difference = difference(performanceHalves / (2.0 * performanceGames));
        return (double) performanceSum / performanceGames
                + Math.max(-LARGEST_DIFFERENCE, Math.min(LARGEST_DIFFERENCE, difference));
    }

    /** It is infinite for a score of 0 or 1. */
    public double elo() {
        return difference(score());
    }

    /** Half the distance between the differences at the two ends of the score's 95% confidence interval. */
    public double margin() {
        double score = score();
        double squares = wins * square(1 - score) + draws * square(0.5 - score) + losses * square(score);
        double reach = DEVIATIONS * Math.sqrt(squares) / finished();
        return (difference(score + reach) - difference(score - reach)) / 2;
    }

    private static double square(double value) {
        return value * value;
    }

    /** The difference of ratings at which Elo's logistic curve expects a score. */
    private static double difference(double score) {
        return 400 * Math.log10(score / (1 - score));
    }
}
