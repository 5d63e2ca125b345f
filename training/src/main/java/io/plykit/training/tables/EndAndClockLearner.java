package io.plykit.training.tables;

import io.plykit.chess.codec.entropy.AdditiveModel;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.entropy.Frequencies;
import io.plykit.chess.codec.model.clocks.ClockModel;
import io.plykit.chess.codec.model.ends.EndModel;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.training.games.Corpus;
import java.util.List;

/** Learns when games end and how clocks run, by coding games with those models' learning switched on. */
public final class EndAndClockLearner {
    private EndAndClockLearner() {}

    public static AdditiveModel ends(Corpus corpus, MoveModel moves) {
        var weights = new AdditiveModel(EndModel.SIZE);
        var line = new Line();
        List<Corpus.Sample> games = corpus.shuffled(1, 2);
        int[] rates = {256, 96, 32, 12};
        for (int i = 0; i < rates.length; i++) {
            weights = weights.learningAt(rates[i]);
            var model = new EndModel(weights);
            for (Corpus.Sample game : games.subList(games.size() * i / 4, games.size() * (i + 1) / 4)) {
                var encoder = new Encoder();
                line.start(game.start());
                for (short move : game.moves()) {
                    model.goesOn(encoder, line, true);
                    // Only the book, in the first plies, changes what the end model sees.
                    if (line.ply < 16) {
                        moves.code(encoder, line, move);
                    }
                    line.play(move);
                }
                model.goesOn(encoder, line, false);
                model.result(encoder, line, game.result());
            }
        }
        return weights.learningAt(0);
    }

    public static AdditiveModel clocks(Corpus corpus, MoveModel moves, boolean favorsSpeed) {
        var weights = new AdditiveModel(favorsSpeed ? ClockModel.SIZE_WITH_FREQUENCIES : ClockModel.SIZE);
        Frequencies frequencies = favorsSpeed ? ClockModel.newFrequencies() : null;
        var line = new Line();
        int[] rates = {48, 24, 12, 4};
        for (int pass = 0; pass < rates.length; pass++) {
            weights = weights.learningAt(rates[pass]);
            int number = 0;
            for (Corpus.Sample game : corpus.shuffled(pass, 1)) {
                if (game.clocks().length == 0) {
                    continue;
                }
                var model = new ClockModel(weights, frequencies);
                // An archive knows the time control, and a code does not.
                if (number++ % 3 == 0) {
                    model.expect(game.timeControl());
                }
                var encoder = new Encoder();
                line.start(game.start());
                for (short move : game.moves()) {
                    long clock = game.clocks()[line.ply];
                    line.play(moves.code(encoder, line, move));
                    if (clock >= 0) {
                        model.code(encoder, line, moves, clock);
                    }
                }
            }
        }
        return weights.learningAt(0);
    }
}
