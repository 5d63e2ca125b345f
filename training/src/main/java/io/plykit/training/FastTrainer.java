package io.plykit.training;

import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.chess.codec.model.moves.PieceThenTargetMoves;
import io.plykit.chess.codec.model.moves.Scores;
import io.plykit.chess.codec.model.moves.TableMoves;
import io.plykit.training.games.Corpus;
import io.plykit.training.tables.BookBuilder;
import io.plykit.training.tables.EndAndClockLearner;
import io.plykit.training.tables.PieceThenTargetLearner;
import io.plykit.training.tables.TableLearner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the opening book, and the models of {@code fast} codes and archives. The same games always give the same files. */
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

        List<Corpus.Sample> games = corpus.shuffled(0, 2);

        byte[] pieceThenTarget = new PieceThenTargetLearner(book).learn(games);
        write(
                folder.resolve("quick-1.model"),
                pieceThenTarget,
                new PieceThenTargetMoves(Scores.padded(pieceThenTarget), book),
                corpus);
        byte[] tables = new TableLearner(book).learn(games);
        write(folder.resolve("fast-1.model"), tables, new TableMoves(Scores.padded(tables), book), corpus);
    }

    private static void write(Path file, byte[] table, MoveModel moves, Corpus corpus) throws IOException {
        boolean favorsSpeed = moves instanceof PieceThenTargetMoves;
        byte[] ends = EndAndClockLearner.ends(corpus, moves).toBytes();
        ModelFile.write(
                file,
                List.of(
                        table,
                        ends,
                        EndAndClockLearner.clocks(corpus, moves, favorsSpeed).toBytes()));
        System.err.println("wrote " + file);
    }
}
