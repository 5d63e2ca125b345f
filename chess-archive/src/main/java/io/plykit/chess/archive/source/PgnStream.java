package io.plykit.chess.archive.source;

import io.plykit.chess.archive.container.DecodedBlocks;
import io.plykit.chess.archive.files.BulkInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** All the PGN of a source, as one stream. */
public final class PgnStream extends BulkInputStream {
    private final SourceReader pass;
    private final Closeable owner;
    private @Nullable InputStream bytes;

    /** Closing the stream closes the pass, and then the owner. */
    public PgnStream(SourceReader pass, Closeable owner) {
        this.pass = pass;
        this.owner = owner;
    }

    /**
     * The pass behind a stream of this class that nobody has read from, or else null. Unlike the bytes, the pass knows
     * where an archive's games and a zip's entries end.
     */
    public static @Nullable SourceReader unreadPass(InputStream in) {
        return in instanceof PgnStream stream && stream.bytes == null ? stream.pass : null;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        if (bytes == null) {
            bytes = pass instanceof ArchiveReader archive
                    ? unpacked(archive.decodeAll(Runtime.getRuntime().availableProcessors()))
                    : ((PgnTextReader) pass).joined();
        }
        return bytes.read(into, offset, length);
    }

    private static InputStream unpacked(DecodedBlocks blocks) {
        return new BulkInputStream() {
            private InputStream current = InputStream.nullInputStream();

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                while (current.available() == 0) {
                    DecodedBlocks.Pieces pieces = blocks.next();
                    if (pieces == null) {
                        return -1;
                    }
                    current = new ByteArrayInputStream(pieces.block().text.array, 0, pieces.block().text.length);
                }
                return current.read(into, offset, length);
            }

            @Override
            public void close() {
                blocks.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        try (owner;
                pass) {
            if (bytes != null) {
                bytes.close();
            }
        }
    }
}
