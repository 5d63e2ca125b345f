package io.plykit.chess.codec.model;

import io.plykit.chess.codec.entropy.AdditiveModel;
import java.util.List;
import java.util.function.Supplier;

/** Everything that one model id fixes. It is immutable, and the shipped ones are loaded when they are first used. */
public final class Model {
    private final Supplier<MoveModel> moves;
    private final AdditiveModel ends;
    private final AdditiveModel clocks;

    private Model(Supplier<MoveModel> moves, AdditiveModel ends, AdditiveModel clocks) {
        this.moves = moves;
        this.ends = ends;
        this.clocks = clocks;
    }

    public static Model fast() {
        return Fast.MODEL;
    }

    public static Model best() {
        return Best.MODEL;
    }

    /** The {@code best} model of moves with another network, for the trainer. */
    public static MoveModel judgedBy(BestMoves.Judge judge) {
        return new BestMoves(Fast.TABLE, Fast.BOOK, judge);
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

    private static List<byte[]> load(String name) {
        return ModelFile.read(Model.class.getResourceAsStream(name + ".model"));
    }

    private static final class Fast {
        static final OpeningBook BOOK = new OpeningBook(load("book-1"));
        static final List<byte[]> FILE = load("fast-1");
        static final byte[] TABLE = FastMoves.padded(FILE.get(0));
        static final Model MODEL = new Model(
                () -> new FastMoves(TABLE, BOOK), AdditiveModel.read(FILE.get(1)), AdditiveModel.read(FILE.get(2)));
    }

    private static final class Best {
        static final Network NETWORK = new Network(load("best-1"));
        static final Model MODEL = new Model(() -> judgedBy(NETWORK.new Evaluator()), fast().ends, fast().clocks);
    }
}
