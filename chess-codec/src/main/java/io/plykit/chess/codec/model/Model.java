package io.plykit.chess.codec.model;

import io.plykit.chess.codec.entropy.AdditiveModel;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.codec.model.moves.Network;
import io.plykit.chess.codec.model.moves.NetworkMoves;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.chess.codec.model.moves.PieceThenTargetMoves;
import io.plykit.chess.codec.model.moves.Scores;
import io.plykit.chess.codec.model.moves.TableMoves;
import java.util.List;
import java.util.function.Supplier;

/**
 * The models of moves, ends and clocks that one format of codes or archives uses. It is immutable, and each shipped one
 * is loaded when it is first used.
 */
public final class Model {
    private final Supplier<MoveModel> moves;
    private final AdditiveModel ends;
    private final AdditiveModel clocks;
    private final boolean favorsSpeed;

    private Model(Supplier<MoveModel> moves, AdditiveModel ends, AdditiveModel clocks, boolean favorsSpeed) {
        this.favorsSpeed = favorsSpeed;
        this.moves = moves;
        this.ends = ends;
        this.clocks = clocks;
    }

    /** The model of {@code fast} archives, which picks a piece and then its target. Its file is quick-1. */
    public static Model pieceThenTarget() {
        return PieceThenTarget.MODEL;
    }

    /** The model of {@code fast} codes, which weighs every legal move by tables. Its file is fast-1. */
    public static Model tables() {
        return Tables.MODEL;
    }

    /** The model of {@code best} codes, in which a network corrects the {@link #tables}. Its file is best-1. */
    public static Model largeNetwork() {
        return LargeNetwork.MODEL;
    }

    /** The model of {@code best} archives, which has a smaller network and asks it less often. Its file is hasty-1. */
    public static Model smallNetwork() {
        return SmallNetwork.MODEL;
    }

    /** A model of moves with a network other than the shipped one, for the trainer. */
    public static MoveModel judgedBy(NetworkMoves.Judge judge, Network.Size size) {
        return new NetworkMoves(Tables.TABLE, Book.SHIPPED, judge, size == Network.Size.SMALL);
    }

    /** A move model for one thread. */
    public MoveModel newMoves() {
        return moves.get();
    }

    public AdditiveModel ends() {
        return ends;
    }

    public AdditiveModel clocks() {
        return clocks;
    }

    /** Whether an archive's tags, clocks and comments are to be modelled with fewer contexts too, for speed. */
    public boolean favorsSpeed() {
        return favorsSpeed;
    }

    private static List<byte[]> load(String name) {
        return ModelFile.read(Model.class.getResourceAsStream(name + ".model"));
    }

    private static Model withEndsAndClocks(Supplier<MoveModel> moves, List<byte[]> file, boolean favorsSpeed) {
        return new Model(moves, AdditiveModel.read(file.get(1)), AdditiveModel.read(file.get(2)), favorsSpeed);
    }

    private static final class Book {
        static final OpeningBook SHIPPED = new OpeningBook(load("book-1"));
    }

    private static final class PieceThenTarget {
        static final List<byte[]> FILE = load("quick-1");
        static final byte[] TABLE = Scores.padded(FILE.get(0));
        static final Model MODEL = withEndsAndClocks(() -> new PieceThenTargetMoves(TABLE, Book.SHIPPED), FILE, true);
    }

    private static final class Tables {
        static final List<byte[]> FILE = load("fast-1");
        static final byte[] TABLE = Scores.padded(FILE.get(0));
        static final Model MODEL = withEndsAndClocks(() -> new TableMoves(TABLE, Book.SHIPPED), FILE, false);
    }

    private static Model withNetwork(Network.Size size) {
        var network = new Network(size, load(size.fileName + "-1"));
        return new Model(() -> judgedBy(network.newJudge(), size), tables().ends, tables().clocks, false);
    }

    private static final class LargeNetwork {
        static final Model MODEL = withNetwork(Network.Size.LARGE);
    }

    private static final class SmallNetwork {
        static final Model MODEL = withNetwork(Network.Size.SMALL);
    }
}
