package io.plykit.chess.index.segment;

import io.plykit.chess.archive.container.BlockHeader;
import io.plykit.chess.archive.container.FramedBlock;
import java.util.ArrayList;
import java.util.List;

/** Blocks that follow each other in an archive: at least one. It is immutable. */
public final class BlockRun {
    private final List<FramedBlock> blocks;
    private final int version;
    private final long fingerprint;

    /** The version is that of the index's layout and rules. */
    public BlockRun(List<FramedBlock> blocks, int version) {
        this.blocks = blocks;
        this.version = version;
        long hash = version;
        for (FramedBlock block : blocks) {
            hash = mix(hash, fingerprint(block));
        }
        fingerprint = hash;
    }

    /** A hash of a block's checksums and sizes, and not of its place. */
    public static long fingerprint(FramedBlock block) {
        BlockHeader header = block.header();
        long checksums = header.payloadChecksum() << Integer.SIZE ^ header.textChecksum();
        return mix(mix(header.games(), header.length()), checksums);
    }

    private static long mix(long hash, long value) {
        long mixed = (hash * 0xBF58476D1CE4E5B9L + value) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 29;
    }

    /** Ties a segment to these blocks. */
    public long fingerprint() {
        return fingerprint;
    }

    public List<FramedBlock> blocks() {
        return blocks;
    }

    public long gamesBefore() {
        return blocks.get(0).gamesBefore();
    }

    public int games() {
        return (int) (blocks.get(blocks.size() - 1).lastGame() - gamesBefore());
    }

    /** This run and the one after it. */
    public BlockRun joinedWith(BlockRun next) {
        var both = new ArrayList<>(blocks);
        both.addAll(next.blocks);
        return new BlockRun(both, version);
    }
}
