package io.plykit.training;

import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.codec.model.FastMoves;
import io.plykit.chess.codec.model.Line;
import io.plykit.chess.codec.model.OpeningBook;
import java.util.List;

/** Learns the tables of {@link FastMoves} by gradient descent on the softmax, with a step size for each weight. */
final class TableLearner extends FastMoves {
    private static final int TABLES = PIECE_TABLES + MOVE_TABLES;
    private static final float LARGEST = 127f / BIT;

    /** How hard a position's total is pulled toward a score of zero, which keeps scores inside the model's range. */
    private static final float ANCHOR = 0.004f;

    /** Each weight in bits, and next to it the sum of its squared gradients. */
    private final float[] state = new float[2 * SIZE];

    private final int[] read = new int[TABLES];
    private final int[] features = new int[TABLES * MoveGenerator.MAX_MOVES];
    private final float[] odds = new float[MoveGenerator.MAX_MOVES];
    private final Line line = new Line();
    private int pieceTable;
    private int moveTable;
    private int candidates;
    private int played;
    private int playedIndex;

    TableLearner(OpeningBook book) {
        super(new byte[0], book);
        for (int i = 1; i < state.length; i += 2) {
            state[i] = 2;
        }
    }

    @Override
    protected int pieceWeight(byte[] unused, int index) {
        read[pieceTable++ & (PIECE_TABLES - 1)] = 2 * index;
        return 0;
    }

    @Override
    protected int moveWeight(byte[] unused, int index) {
        read[PIECE_TABLES + moveTable++] = 2 * index;
        return 0;
    }

    @Override
    protected int add(int index, int move, int score) {
        playedIndex = move == played ? candidates : playedIndex;
        System.arraycopy(read, 0, features, TABLES * candidates++, TABLES);
        moveTable = 0;
        return 1;
    }

    /** Learns from games with a rate that falls evenly, and returns the mean bits per ply. */
    double learn(List<Corpus.Sample> games, float firstRate, float lastRate) {
        double bits = 0;
        long plies = 0;
        for (int i = 0; i < games.size(); i++) {
            float rate = firstRate + (lastRate - firstRate) * i / games.size();
            line.start(games.get(i).start());
            for (short move : games.get(i).moves()) {
                // The book answers for nearly all of the first plies.
                if (line.ply >= 6 || i % 8 == 0) {
                    bits += step(move, rate);
                    plies++;
                }
                line.play(move);
            }
        }
        return bits / plies;
    }

    private double step(int move, float rate) {
        played = move;
        candidates = 0;
        weigh(line);
        float total = 0;
        for (int i = 0; i < candidates; i++) {
            float score = 0;
            for (int j = TABLES * i; j < TABLES * (i + 1); j++) {
                score += state[features[j]];
            }
            odds[i] = Exponential.twoTo(score);
            total += odds[i];
        }
        float scale = (1 + ANCHOR * Exponential.log2(total)) / total;
        for (int i = 0; i < candidates; i++) {
            float gradient = odds[i] * scale - (i == playedIndex ? 1 : 0);
            for (int j = TABLES * i; j < TABLES * (i + 1); j++) {
                int at = features[j];
                state[at + 1] += gradient * gradient;
                state[at] -= rate * gradient / (float) Math.sqrt(state[at + 1]);
            }
        }
        return Exponential.log2(total / odds[playedIndex]);
    }

    byte[] table() {
        byte[] table = new byte[SIZE];
        for (int i = 0; i < SIZE; i++) {
            table[i] = (byte) Math.round(BIT * Math.max(-LARGEST, Math.min(state[2 * i], LARGEST)));
        }
        return table;
    }
}
