package io.plykit.chess.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** An archive's original bytes. */
final class UnpackedStream extends InputStream {
    private final InputStream archive;
    private final FrameReader frames;
    private final DecodedBlocks blocks;
    private InputStream current = InputStream.nullInputStream();

    UnpackedStream(InputStream archive) throws IOException {
        this.archive = archive;
        frames = FrameReader.fromStart(archive);
        blocks = new DecodedBlocks(frames, Runtime.getRuntime().availableProcessors());
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? current.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return length == 0 ? 0 : hasMore() ? current.read(bytes, offset, length) : -1;
    }

    private boolean hasMore() throws IOException {
        while (current.available() == 0) {
            StoredBlock.Decoded decoded = blocks.next();
            if (decoded == null) {
                frames.finish();
                return false;
            }
            current = new ByteArrayInputStream(decoded.block().text.array, 0, decoded.block().text.length);
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        blocks.close();
        archive.close();
    }
}
