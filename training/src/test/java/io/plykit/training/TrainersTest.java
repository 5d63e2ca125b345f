package io.plykit.training;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.codec.model.moves.Network;
import io.plykit.chess.codec.model.moves.NetworkMoves;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.chess.codec.model.moves.PieceThenTargetMoves;
import io.plykit.chess.codec.model.moves.Scores;
import io.plykit.chess.codec.model.moves.TableMoves;
import io.plykit.training.games.Corpus;
import io.plykit.training.openings.NamedPositions;
import io.plykit.training.openings.TaggedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each trainer learns six games by heart, as measured by the codec's own integer code. */
class TrainersTest {
    private static Corpus corpus;

    @TempDir
    Path folder;

    @BeforeAll
    static void read() throws IOException {
        corpus = Corpus.read(Path.of(System.getProperty("plykit.root"), "examples"));
    }

    private static double bits(MoveModel model) {
        var encoder = new Encoder();
        var line = new Line();
        for (Corpus.Sample game : corpus.games()) {
            line.start(game.start());
            for (short move : game.moves()) {
                line.play(model.code(encoder, line, move));
            }
        }
        return encoder.bitsSpent();
    }

    private List<byte[]> read(String name) throws IOException {
        return ModelFile.read(Files.newInputStream(folder.resolve(name)));
    }

    @Test
    void theTablesLearnAndAreTheSameEachTime(@TempDir Path again) throws IOException {
        FastTrainer.train(corpus, folder);
        FastTrainer.train(corpus, again);
        for (String name : List.of("book-1.model", "fast-1.model", "quick-1.model")) {
            assertThat(folder.resolve(name)).hasSameBinaryContentAs(again.resolve(name));
        }
        var book = new OpeningBook(read("book-1.model"));
        byte[] untrained = new byte[1];
        assertThat(bits(new TableMoves(Scores.padded(read("fast-1.model").get(0)), book)))
                .isLessThan(0.8 * bits(new TableMoves(untrained, book)));
        assertThat(bits(new PieceThenTargetMoves(
                        Scores.padded(read("quick-1.model").get(0)), book)))
                .isLessThan(0.8 * bits(new PieceThenTargetMoves(untrained, book)));
    }

    @ParameterizedTest
    @EnumSource
    void theNetworkResumesAndItsIntegerFormKeepsWhatItLearned(Network.Size size) throws IOException {
        new BestTrainer(size, corpus, 240, folder).learn(200);
        var resumed = new BestTrainer(size, corpus, 240, folder);
        assertThat(resumed.remaining()).isEqualTo(40);
        resumed.learn(40);
        resumed.write(folder.resolve("best-1.model"));
        NetworkMoves.Judge network = new Network(size, read("best-1.model")).newJudge();
        assertThat(bits(Model.judgedBy(network, size)))
                .isLessThan(0.85 * bits(Model.tables().newMoves()));
    }

    @Test
    void aPositionGetsTheNameOfTheGamesThatStopThereAndNotOfThoseThatGoOn() {
        var games = new ArrayList<TaggedGame>();
        for (String last : List.of("h3", "h4", "a3", "a4")) {
            games.add(tagged("Deep", "e4 c5 Nf3 d6 " + last));
            games.add(tagged("Deep", "e4 d6 Nf3 c5 " + last));
        }
        games.add(tagged("Shallow", "e4 a5"));
        games.add(tagged("Shallow", "e4 h5"));
        games.add(tagged("Shallow", "e4 c5 h3"));
        games.add(tagged("Shallow", "e4 d6 Nf3 h6"));
        games.add(tagged("Shallow", "e4 c5 Nf3 h6"));
        assertThat(new NamedPositions(games).lines().stream().map(line -> line.replaceAll("\\t\\w{16}\\t", ": ")))
                .containsExactly("B00\tDeep: e4 c5 Nf3 d6", "B00\tShallow: e4");
    }

    private static TaggedGame tagged(String name, String moves) {
        Game game = Game.start();
        for (String move : moves.split(" ", -1)) {
            game = game.play(move);
        }
        return new TaggedGame("B00", name, game.moves());
    }
}
