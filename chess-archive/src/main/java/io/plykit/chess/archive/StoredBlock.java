package io.plykit.chess.archive;

import io.plykit.chess.archive.format.Block;
import io.plykit.chess.archive.format.modelled.BlockCodec;
import java.util.ArrayList;
import java.util.Arrays;

/** A block as the archive holds it. */
final class StoredBlock {
    /** A block's text, checked against its header. */
    record Decoded(BlockHeader header, Block block) {}

    final BlockHeader header;

    private final byte[] payload;

    StoredBlock(BlockHeader header, byte[] payload) throws ArchiveException {
        if (payload.length < header.payloadSize()) {
            throw header.fault("cut short");
        } else if (Frame.checksum(payload, payload.length) != (int) header.payloadChecksum()) {
            throw header.fault("damaged");
        }
        this.header = header;
        this.payload = payload;
    }

    Decoded decode() throws ArchiveException {
        var streams = new ArrayList<byte[]>();
        int at = 0;
        for (long size : header.streamSizes()) {
            streams.add(Arrays.copyOfRange(payload, at, at + (int) size));
            at += (int) size;
        }
        Block block;
        try {
            block = BlockCodec.decode(
                    streams,
                    (int) header.length(),
                    Method.withId(header.method()).model());
        } catch (IllegalArgumentException e) {
            throw header.fault("damaged: " + e.getMessage());
        }
        if (block.text.length != header.length()
                || block.games() != header.games()
                || Frame.checksum(block.text.array, block.text.length) != (int) header.textChecksum()) {
            throw header.fault("damaged: its text fails its checksum");
        }
        return new Decoded(header, block);
    }
}
