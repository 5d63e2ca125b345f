package io.plykit.chess.archive.format.modelled;

import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.EncodedBlock;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.codec.model.Model;
import java.util.List;
import java.util.function.Supplier;

/** The format of the levels {@code fast} and {@code best}, which differ in their model and in the size of a block. */
public final class ModelledFormat implements BlockFormat {
    private final Supplier<Model> model;
    private final int fullMoves;

    /** The number of moves that fill a block bounds the time that it takes to reach any one game. */
    public ModelledFormat(Supplier<Model> model, int fullMoves) {
        this.model = model;
        this.fullMoves = fullMoves;
    }

    @Override
    public int fullBytes() {
        return ParsedGame.FULL_BYTES;
    }

    @Override
    public int fullMoves() {
        return fullMoves;
    }

    @Override
    public long heapPerThread() {
        return 48 << 20;
    }

    @Override
    public EncodedBlock encode(Block block) {
        BlockCodec.Encoded encoded = BlockCodec.encode(block, model.get());
        return new EncodedBlock(encoded.streams(), encoded.plies(), encoded.unreadable());
    }

    /** A move takes more than four bytes, so less text than this has not filled a block. */
    @Override
    public boolean isSmall(int textLength, int games) {
        return textLength < 4 * fullMoves;
    }

    @Override
    public Block decode(List<byte[]> streams, int length) {
        return BlockCodec.decode(streams, length, model.get());
    }
}
