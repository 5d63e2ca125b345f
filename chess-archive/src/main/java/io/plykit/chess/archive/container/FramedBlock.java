package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.StoredBlock;
import io.plykit.chess.archive.text.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A block's header, and the payload that follows it in a file or in memory. */
public final class FramedBlock implements StoredBlock {
    private final BlockHeader header;
    private final PositionedBytes payload;
    private final @Nullable String fileName;

    public FramedBlock(BlockHeader header, PositionedBytes payload) {
        this(header, payload, null);
    }

    private FramedBlock(BlockHeader header, PositionedBytes payload, @Nullable String fileName) {
        this.header = header;
        this.payload = payload;
        this.fileName = fileName;
    }

    /** The same block, with errors that begin with the name of its file. */
    public FramedBlock inFile(String name) {
        return new FramedBlock(header, payload, name);
    }

    public BlockHeader header() {
        return header;
    }

    public BlockFormat format() {
        return header.method().format();
    }

    @Override
    public long gamesBefore() {
        return header.gamesBefore();
    }

    @Override
    public long linesBefore() {
        return header.linesBefore();
    }

    @Override
    public int games() {
        return (int) header.games();
    }

    /** The number of the block's last game, or of the last game before it if it has none. */
    public long lastGame() {
        return header.gamesBefore() + header.games();
    }

    @Override
    public int textLength() {
        return (int) header.length();
    }

    @Override
    public int textChecksum() {
        return (int) header.textChecksum();
    }

    @Override
    public PositionedBytes payload() {
        return payload;
    }

    /** The memory that the payload and the text take together. */
    public long heapBytes() {
        return header.length() + header.payloadSize();
    }

    byte[] checkedPayload() throws IOException {
        byte[] bytes = payload.read(0, (int) header.payloadSize());
        if (!header.matches(bytes)) {
            throw named(header.faultOf(bytes));
        }
        return bytes;
    }

    @Override
    public Block decode() throws IOException {
        byte[] bytes = checkedPayload();
        var streams = new ArrayList<byte[]>();
        int at = 0;
        for (long size : header.streamSizes()) {
            streams.add(Arrays.copyOfRange(bytes, at, at + (int) size));
            at += (int) size;
        }
        Block block;
        try {
            block = format().decode(streams, textLength());
        } catch (IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
        if (block.text.length != header.length()
                || block.games() != header.games()
                || Frame.checksum(block.text.array, block.text.length) != textChecksum()) {
            throw damaged("its text fails its checksum");
        }
        return block;
    }

    @Override
    public ArchiveException damaged(String reason) {
        return named(header.fault("damaged: " + reason));
    }

    private ArchiveException named(ArchiveException fault) {
        return fileName == null ? fault : ArchiveFaults.inFile(fileName, fault);
    }
}
