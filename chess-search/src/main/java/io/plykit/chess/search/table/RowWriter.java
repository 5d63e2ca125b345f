package io.plykit.chess.search.table;

import java.io.IOException;
import java.util.List;

/** Writes one file of one format. Its rows come in chunks, which are encoded on many threads and written on one. */
public interface RowWriter {
    /** Encoded rows, in memory. */
    @FunctionalInterface
    interface Chunk {
        /** Adds them to the file. It is called in the order of the rows, on the thread that asked. */
        void write() throws IOException;
    }

    /** Returns how much memory a chunk should take, before and after it is encoded, when so many have come before it. */
    default long chunkBytes(long chunksBefore) {
        return 4 << 20;
    }

    /** Returns about how much memory an encoded row takes, if its values are this long as text. */
    long encodedBytes(long rowBytes);

    /** Encodes the rows of a chunk. Several threads call it at once. */
    Chunk encode(Rows rows) throws IOException;

    /** Completes the file, and returns what the user should know about it, one sentence each. */
    List<String> finish() throws IOException;
}
