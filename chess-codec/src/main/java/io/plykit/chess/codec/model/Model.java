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

/** Everything that one model id fixes. It is immutable, and the shipped ones are loaded when they are first used. */
public final class Model {
    private final Supplier<MoveModel> moves;
    private final AdditiveModel ends;
    private final AdditiveModel clocks;
    private final boolean lean;

    private Model(Supplier<MoveModel> moves, AdditiveModel ends, AdditiveModel clocks, boolean lean) {
        this.lean = lean;
        this.moves = moves;
        this.ends = ends;
        this.clocks = clocks;
    }

    /** The model of {@code fast} archives. */
    public static Model pieceThenTarget() {
        return Quick.MODEL;
    }

    public static Model tables() {
        return Fast.MODEL;
    }

    public static Model largeNetwork() {
        return Best.MODEL;
    }

    /** The model of {@code best} archives, which has a smaller network and asks it less. */
    public static Model smallNetwork() {
        return Hasty.MODEL;
    }

    /** The {@code best} model of moves with another network, for the trainer. */
    public static MoveModel judgedBy(NetworkMoves.Judge judge, Network.Size size) {
        return new NetworkMoves(Fast.TABLE, Book.SHIPPED, judge, size == Network.Size.HASTY);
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

    /** Whether everything else is to be modelled with fewer contexts too, for speed. */
    public boolean isLean() {
        return lean;
    }

    private static List<byte[]> load(String name) {
        return ModelFile.read(Model.class.getResourceAsStream(name + ".model"));
    }

    private static Model withSides(Supplier<MoveModel> moves, List<byte[]> file, boolean lean) {
        return new Model(moves, AdditiveModel.read(file.get(1)), AdditiveModel.read(file.get(2)), lean);
    }

    private static final class Book {
        static final OpeningBook SHIPPED = new OpeningBook(load("book-1"));
    }

    private static final class Quick {
        static final List<byte[]> FILE = load("quick-1");
        static final byte[] TABLE = Scores.padded(FILE.get(0));
        static final Model MODEL = withSides(() -> new PieceThenTargetMoves(TABLE, Book.SHIPPED), FILE, true);
    }

    private static final class Fast {
        static final List<byte[]> FILE = load("fast-1");
        static final byte[] TABLE = Scores.padded(FILE.get(0));
        static final Model MODEL = withSides(() -> new TableMoves(TABLE, Book.SHIPPED), FILE, false);
    }

    private static Model withNetwork(Network.Size size, String name) {
        var network = new Network(size, load(name));
        return new Model(() -> judgedBy(network.newJudge(), size), tables().ends, tables().clocks, false);
    }

    private static final class Best {
        static final Model MODEL = withNetwork(Network.Size.BEST, "best-1");
    }

    private static final class Hasty {
        static final Model MODEL = withNetwork(Network.Size.HASTY, "hasty-1");
    }
}
