package io.plykit.chess.archive.source;

import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.text.Block;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** All the PGN of a source, as one stream. */
public final class PgnStream extends BulkInputStream {
    private final SourceReader reader;
    private final Closeable owner;
    private @Nullable InputStream bytes;

    /** Closing the stream closes the reader, and then the owner. */
    public PgnStream(SourceReader reader, Closeable owner) {
        this.reader = reader;
        this.owner = owner;
    }

    /**
     * The reader behind a stream of this class that nobody has read from, or else null. Unlike the bytes, the reader knows
     * where an archive's games and a zip's entries end.
     */
    public static @Nullable SourceReader unreadReader(InputStream in) {
        return in instanceof PgnStream stream && stream.bytes == null ? stream.reader : null;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        if (bytes == null) {
            bytes = reader instanceof ArchiveReader archive
                    ? unpacked(Splits.of(archive).map(Runtime.getRuntime().availableProcessors(), Split::text))
                    : ((PgnTextReader) reader).joined();
        }
        return bytes.read(into, offset, length);
    }

    private static InputStream unpacked(ReadAhead<Block> blocks) {
        return new BulkInputStream() {
            private InputStream current = InputStream.nullInputStream();

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                while (current.available() == 0) {
                    Block block = blocks.next();
                    if (block == null) {
                        return -1;
                    }
                    current = new ByteArrayInputStream(block.text.array, 0, block.text.length);
                }
                return current.read(into, offset, length);
            }

            @Override
            public void close() throws IOException {
                blocks.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        try (owner;
                reader) {
            if (bytes != null) {
                bytes.close();
            }
        }
    }
}
