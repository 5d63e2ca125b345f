package io.plykit.training;

import io.plykit.chess.codec.model.FastMoves;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.codec.model.OpeningBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the opening book and the {@code fast} model. The same games always give the same files. */
public final class FastTrainer {
    private FastTrainer() {}

    /** Takes the folder of games, and the folder to write into. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: training/run FastTrainer GAMES_FOLDER OUTPUT_FOLDER");
            System.exit(2);
        }
        train(Corpus.read(Path.of(args[0])), Files.createDirectories(Path.of(args[1])));
    }

    static void train(Corpus corpus, Path folder) throws IOException {
        List<byte[]> sections = BookBuilder.build(corpus.games());
        ModelFile.write(folder.resolve("book-1.model"), sections);
        var book = new OpeningBook(sections);

        var learner = new TableLearner(book);
        System.err.printf("tables: %.3f bits a ply%n", learner.learn(corpus.shuffled(0, 2), 0.2f, 0.03f));
        byte[] table = learner.table();

        var moves = new FastMoves(FastMoves.padded(table), book);
        byte[] ends = SideLearner.ends(corpus, moves).toBytes();
        byte[] clocks = SideLearner.clocks(corpus, moves).toBytes();
        ModelFile.write(folder.resolve("fast-1.model"), List.of(table, ends, clocks));
    }
}
