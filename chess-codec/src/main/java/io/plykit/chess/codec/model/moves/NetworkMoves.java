package io.plykit.chess.codec.model.moves;

import static io.plykit.chess.codec.model.moves.NetworkFeatures.MOST_CANDIDATES;

import io.plykit.chess.codec.entropy.Logits;

/**
 * The model of moves in {@code best} codes and archives. {@link TableMoves} picks the likely moves, the candidates, and
 * a network says by how many bits the tables have misjudged each. The other moves keep their weights.
 */
public final class NetworkMoves extends WeighedMoves {
    /** The network: integers in the codec, and floating point in the trainer. */
    public interface Judge {
        /** Gives each candidate's correction, in 128ths of a bit. */
        void judge(NetworkMoves position, int[] corrections);
    }

    /** The moves' shares, which are their chances by the tables, add up to about this. */
    public static final int WHOLE = 1 << 24;

    /** A candidate has at least this share. */
    private static final int LEAST_SHARE = WHOLE / 128;

    private static final int LEAST_SHARE_OF_FEWER = WHOLE / 16;
    private static final int OBVIOUS_SHARE = WHOLE / 2;
    private static final int WELL_KNOWN_GAMES = 8;

    private static final int LARGEST_CORRECTION = 12 * Logits.BIT;

    public final NetworkFeatures features;

    /** For each candidate that is judged, the move and its share. */
    public final int[] judgedMoves = new int[MOST_CANDIDATES];

    public final int[] judgedShares = new int[MOST_CANDIDATES];

    private final TableMoves tables;
    private final Judge judge;
    private final OpeningBook openings;
    private final boolean judgesFewer;
    private final int[] shares = new int[moves.length];
    private final int[] corrections = new int[MOST_CANDIDATES];
    private final int[] candidateMoves = new int[MOST_CANDIDATES];
    private final int[] candidateShares = new int[MOST_CANDIDATES];
    private int candidates;

    /**
     * With {@code judgesFewer}, the network sees only the likelier candidates, and none where the move is obvious or
     * the book knows the position well.
     */
    public NetworkMoves(byte[] table, OpeningBook book, Judge judge, boolean judgesFewer) {
        super(book, 24);
        this.tables = new TableMoves(table, book);
        this.features = new NetworkFeatures(tables.facts);
        this.judge = judge;
        this.judgesFewer = judgesFewer;
        this.openings = book;
    }

    @Override
    void weigh(Line line) {
        tables.weigh(line);
        count = tables.count;
        long scale = ((long) WHOLE << 32) / Math.max(1, tables.cumulative[count]);
        for (int i = 0; i < count; i++) {
            moves[i] = tables.moves[i];
            shares[i] = (int) (((tables.cumulative[i + 1] - tables.cumulative[i]) * scale) >> 32) + 1;
        }
        candidates = pickCandidates();
        int corrected = judgesFewer && (isObvious() || openings.games(line) >= WELL_KNOWN_GAMES) ? 0 : consult(line);
        for (int i = 0, next = 0; i < count; i++) {
            int correction = next < corrected && judgedMoves[next] == moves[i] ? corrections[next++] : 0;
            int exponent = Math.max(-LARGEST_CORRECTION, Math.min(correction, LARGEST_CORRECTION)) + 20 * Logits.BIT;
            cumulative[i + 1] = cumulative[i] + ((shares[i] * Logits.power(exponent)) >> 18) + 1;
        }
    }

    private boolean isObvious() {
        int largest = 0;
        for (int i = 0; i < candidates; i++) {
            largest = Math.max(largest, candidateShares[i]);
        }
        return largest >= OBVIOUS_SHARE;
    }

    /** Returns how many candidates the network has corrected. */
    private int consult(Line line) {
        features.survey(line);
        for (int i = 0; i < candidates; i++) {
            if (!judgesFewer || candidateShares[i] >= LEAST_SHARE_OF_FEWER) {
                int rank = 0;
                for (int j = 0; j < candidates; j++) {
                    rank += (candidateShares[i] - candidateShares[j]) >>> 31;
                }
                judgedMoves[features.candidates] = candidateMoves[i];
                judgedShares[features.candidates] = candidateShares[i];
                features.describe(line, candidateMoves[i], cost(candidateShares[i]) >> 1, rank);
            }
        }
        judge.judge(this, corrections);
        return features.candidates;
    }

    /** Picks the moves with at least the least share, which is raised by a quarter until few enough are left. */
    private int pickCandidates() {
        for (int least = LEAST_SHARE; ; least += least / 4) {
            int picked = 0;
            for (int i = 0; i < count; i++) {
                if (shares[i] >= least && picked++ < MOST_CANDIDATES) {
                    candidateMoves[picked - 1] = moves[i];
                    candidateShares[picked - 1] = shares[i];
                }
            }
            if (picked <= MOST_CANDIDATES) {
                return picked;
            }
        }
    }

    @Override
    void observe(Line line, int index) {
        PlayerHabits habits = line.ourHabits;
        int[] offered = new int[candidates];
        int cheapest = cost(shares[index]);
        for (int i = 0; i < offered.length; i++) {
            offered[i] = habits.offer(candidateMoves[i], cost(candidateShares[i]) >> 1);
            cheapest = Math.min(cheapest, cost(candidateShares[i]));
        }
        int regret = 64 * Math.min(cost(shares[index]) - cheapest, 40);
        line.ourHabits = new PlayerHabits(
                offered,
                habits.regret + ((regret - habits.regret) >> 4),
                habits.unlikelyMoves + (shares[index] < LEAST_SHARE ? 1 : 0));
    }

    /** In quarters of a bit. */
    private static int cost(int share) {
        return Logits.quarterBits(WHOLE) - Logits.quarterBits(share);
    }
}
