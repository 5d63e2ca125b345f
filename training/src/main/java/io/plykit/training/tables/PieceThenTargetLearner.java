package io.plykit.training.tables;

import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.chess.codec.model.moves.PieceThenTargetMoves;
import io.plykit.training.descent.Softmax;
import io.plykit.training.games.Corpus;
import java.util.List;

/** Learns the tables of {@link PieceThenTargetMoves}, by watching which weights it reads before each choice. */
public final class PieceThenTargetLearner extends PieceThenTargetMoves {
    private final Softmax softmax = new Softmax(SIZE, TABLES);
    private int read;
    private float rate;

    public PieceThenTargetLearner(OpeningBook book) {
        super(new byte[0], book);
    }

    @Override
    protected int weight(byte[] unused, int index) {
        softmax.features[read++] = index;
        return 0;
    }

    @Override
    protected int choose(Coder coder, int index, int scored, int items) {
        softmax.learn(scored, index, rate);
        read = 0;
        return index;
    }

    public byte[] learn(List<Corpus.Sample> games) {
        var line = new Line();
        for (int i = 0; i < games.size(); i++) {
            var discarded = new Encoder();
            rate = Softmax.rate(i, games.size());
            line.start(games.get(i).start());
            for (short move : games.get(i).moves()) {
                line.play(code(discarded, line, move));
            }
        }
        return softmax.table();
    }
}
