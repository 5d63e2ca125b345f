package io.plykit.training;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.training.games.TrainingGames;
import io.plykit.training.positions.PositionLearner;
import io.plykit.training.positions.PositionSamples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes the model of the short position code. The same games always give the same file. */
public final class PositionTrainer {
    /** The share of positions that is drawn from tournament games. Online games are fewer, so theirs is twice this. */
    private static final float SHARE = 0.3f;

    /** Positions are shuffled among so many games, so that those of one game come far apart. */
    private static final int BATCH = 10_000;

    private static final class Source {
        final short[] moves;
        final float share;

        Source(short[] moves, float share) {
            this.moves = moves;
            this.share = share;
        }
    }

    private PositionTrainer() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: training/run PositionTrainer FOLDER OUTPUT");
            System.exit(2);
        }
        var random = new Random(1);
        List<Source> games = read(Path.of(args[0]));
        Collections.shuffle(games, random);
        var learner = new PositionLearner();
        for (int from = 0; from < games.size(); from += BATCH) {
            int to = Math.min(from + BATCH, games.size());
            var boards = new ArrayList<Board>();
            games.subList(from, to).forEach(game -> PositionSamples.draw(game.moves, game.share, random, boards));
            Collections.shuffle(boards, random);
            double bits = 0;
            for (int i = 0; i < boards.size(); i++) {
                float done = (from + (to - from) * (float) i / boards.size()) / games.size();
                bits += learner.learn(boards.get(i), 1 - done);
                if (i % 4096 == 0) {
                    learner.clamp();
                }
            }
            System.err.printf("%,d games: %.2f bits for six fields%n", to, bits / boards.size());
        }
        ModelFile.write(Path.of(args[1]), learner.sections());
    }

    private static List<Source> read(Path folder) throws IOException {
        var games = new ArrayList<Source>();
        for (Path file : TrainingGames.files(folder)) {
            float share = file.getFileName().toString().startsWith("otb") ? SHARE : 2 * SHARE;
            TrainingGames.forEach(file, text -> {
                Game game = text.game();
                if (StartPositions.isStandard(Bridge.board(game.startPosition()))) {
                    games.add(new Source(packed(game.moves()), share));
                }
            });
        }
        return games;
    }

    private static short[] packed(List<Move> moves) {
        short[] packed = new short[moves.size()];
        var turn = new Board();
        for (int ply = 0; ply < packed.length; ply++, turn.flip ^= 56) {
            packed[ply] = (short) Bridge.packed(turn, moves.get(ply));
        }
        return packed;
    }
}
