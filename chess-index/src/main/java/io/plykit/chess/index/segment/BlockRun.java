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
    private final long gamesBefore;
    private final int games;
    private final long bytes;

    /** The version is that of the index's layout and rules. */
    public BlockRun(List<FramedBlock> blocks, int version) {
        this.blocks = blocks;
        this.version = version;
        long hash = version;
        long payloads = 0;
        for (FramedBlock block : blocks) {
            hash = mix(hash, fingerprint(block));
            payloads += block.header().payloadSize();
        }
        fingerprint = hash;
        bytes = payloads;
        gamesBefore = blocks.get(0).gamesBefore();
        games = (int) Math.min(blocks.get(blocks.size() - 1).lastGame() - gamesBefore, Integer.MAX_VALUE);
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
        return gamesBefore;
    }

    public int games() {
        return games;
    }

    /** The place among some blocks of the one whose game has so many before it in the archive. */
    public static int blockOf(List<FramedBlock> blocks, long gamesBefore) {
        int low = 0;
        for (int high = blocks.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (blocks.get(middle).lastGame() <= gamesBefore) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** About how many bytes of the archive the blocks take. */
    public long bytes() {
        return bytes;
    }

    /** This run and the one after it. */
    public BlockRun joinedWith(BlockRun next) {
        var both = new ArrayList<>(blocks);
        both.addAll(next.blocks);
        return new BlockRun(both, version);
    }
}
