package io.plykit.training.tables;

import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.chess.codec.model.moves.TableMoves;
import io.plykit.training.descent.Softmax;
import io.plykit.training.games.Corpus;
import java.util.List;

/** Learns the tables of {@link TableMoves}, by watching which weights it reads. */
public final class TableLearner extends TableMoves {
    private static final int TABLES = PIECE_TABLES + MOVE_TABLES;

    private final Softmax softmax = new Softmax(SIZE, TABLES);
    private final int[] read = new int[TABLES];
    private int pieceTable;
    private int moveTable;
    private int candidates;
    private int played;
    private int playedIndex;

    public TableLearner(OpeningBook book) {
        super(new byte[0], book);
    }

    @Override
    protected int pieceWeight(byte[] unused, int index) {
        read[pieceTable++ & (PIECE_TABLES - 1)] = index;
        return 0;
    }

    @Override
    protected int moveWeight(byte[] unused, int index) {
        read[PIECE_TABLES + moveTable++] = index;
        return 0;
    }

    @Override
    protected int add(int index, int move, int score) {
        playedIndex = move == played ? index : playedIndex;
        System.arraycopy(read, 0, softmax.features, TABLES * candidates++, TABLES);
        moveTable = 0;
        return 1;
    }

    public byte[] learn(List<Corpus.Sample> games) {
        var line = new Line();
        for (int i = 0; i < games.size(); i++) {
            line.start(games.get(i).start());
            for (short move : games.get(i).moves()) {
                // The book answers for nearly all of the first plies.
                if (line.ply >= 6 || i % 8 == 0) {
                    played = move;
                    candidates = 0;
                    weigh(line);
                    softmax.learn(candidates, playedIndex, Softmax.rate(i, games.size()));
                }
                line.play(move);
            }
        }
        return softmax.table();
    }
}
