package io.plykit.training;

import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.codec.model.moves.Network;
import io.plykit.training.games.Corpus;
import io.plykit.training.network.Layer;
import io.plykit.training.network.NetworkLearner;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains a network that corrects the shipped tables of moves, on all cores. It saves a checkpoint after each round of
 * games, and goes on from there when it is started again with the same arguments.
 */
public final class BestTrainer {
    private static final int ROUND = 20_000;

    /** How many games each thread learns from by turns, so that consecutive steps have little in common. */
    private static final int INTERLEAVED = 128;

    private static final float RATE = 0.04f;

    private final Network.Size size;
    private final NetworkLearner.Weights weights;
    private final List<Corpus.Sample> games = new ArrayList<>();
    private final Path checkpoint;
    private int done;

    BestTrainer(Network.Size size, Corpus corpus, int total, Path folder) throws IOException {
        this.size = size;
        weights = NetworkLearner.Weights.random(size);
        for (int pass = 0; games.size() < total; pass++) {
            List<Corpus.Sample> shuffled = corpus.shuffled(pass, 2);
            games.addAll(shuffled.subList(0, Math.min(shuffled.size(), total - games.size())));
        }
        checkpoint = folder.resolve(size.fileName + "-1.checkpoint");
        if (Files.exists(checkpoint)) {
            try (var in = new DataInputStream(Files.newInputStream(checkpoint))) {
                done = in.readInt();
                for (Layer layer : weights.layers()) {
                    layer.restore(in);
                }
            }
        }
    }

    /** Takes the folder of games, the folder to write into, the network's name, and how many games to learn from, repeats counted. */
    public static void main(String[] args) throws IOException {
        Network.Size size = Stream.of(Network.Size.values())
                .filter(candidate -> args.length == 4 && candidate.fileName.equalsIgnoreCase(args[2]))
                .findFirst()
                .orElse(null);
        if (size == null) {
            System.err.println(
                    "usage: training/run BestTrainer GAMES_FOLDER OUTPUT_FOLDER best|hasty GAMES_TO_LEARN_FROM");
            System.exit(2);
            return;
        }
        Path folder = Files.createDirectories(Path.of(args[1]));
        Corpus corpus = Corpus.read(Path.of(args[0]));
        var trainer = new BestTrainer(size, corpus, Integer.parseInt(args[3]), folder);
        while (trainer.remaining() > 0) {
            trainer.learn(ROUND);
        }
        trainer.write(folder.resolve(args[2] + "-1.model"));
    }

    int remaining() {
        return games.size() - done;
    }

    /** Learns from up to so many more games, saves the checkpoint, and returns the mean loss in bits. */
    double learn(int count) throws IOException {
        long began = System.nanoTime();
        int end = Math.min(done + count, games.size());
        var next = new AtomicInteger(done);
        List<NetworkLearner> learners = IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .mapToObj(thread -> work(next, end))
                .toList();
        long plies = learners.stream().mapToLong(learner -> learner.plies).sum();
        double loss = learners.stream().mapToDouble(learner -> learner.bits).sum() / plies;
        done = end;
        save();
        System.err.printf(
                "%,d games: loss %.4f, %,d plies a second%n",
                done, loss, plies * 1_000_000_000 / (System.nanoTime() - began));
        return loss;
    }

    private NetworkLearner work(AtomicInteger next, int end) {
        var learner = new NetworkLearner(size, weights);
        MoveModel model = Model.judgedBy(learner, size);
        var lines = new Line[INTERLEAVED];
        int[] numbers = new int[INTERLEAVED];
        for (boolean busy = true; busy; ) {
            busy = false;
            var encoder = new Encoder();
            for (int i = 0; i < INTERLEAVED; i++) {
                while (numbers[i] < end
                        && (lines[i] == null
                                || lines[i].ply == games.get(numbers[i]).moves().length)) {
                    numbers[i] = next.getAndIncrement();
                    lines[i] = new Line();
                    lines[i].start(games.get(Math.min(numbers[i], end - 1)).start());
                }
                if (numbers[i] < end) {
                    busy = true;
                    learner.played = games.get(numbers[i]).moves()[lines[i].ply];
                    // The book answers for nearly all of the first plies.
                    learner.rate = lines[i].ply < 6 && numbers[i] % 8 != 0 ? 0 : rate(numbers[i]);
                    lines[i].play(model.code(encoder, lines[i], learner.played));
                }
            }
        }
        return learner;
    }

    private float rate(int game) {
        return RATE * Math.min(1, 1.5f * (games.size() - game) / games.size() + 0.01f);
    }

    private void save() throws IOException {
        Path partial = checkpoint.resolveSibling(checkpoint.getFileName() + ".part");
        try (var out = new DataOutputStream(Files.newOutputStream(partial))) {
            out.writeInt(done);
            for (Layer layer : weights.layers()) {
                layer.save(out);
            }
        }
        Files.move(partial, checkpoint, StandardCopyOption.ATOMIC_MOVE);
    }

    void write(Path file) throws IOException {
        ModelFile.write(file, weights.quantised());
    }
}
