package io.plykit.chess.export.writing;

import io.plykit.chess.search.rows.GameRows;
import java.io.IOException;
import java.util.List;

/** Writes one file of one format. Its rows come in chunks, which are encoded on many threads and written on one. */
interface TableWriter {
    /** Encoded rows, in memory. */
    interface Chunk {
        /** Adds them to the file. */
        void write() throws IOException;
    }

    /** How much memory a chunk should take with its facts, when so many have come before it. */
    default long chunkBytes(long chunksBefore) {
        return 4 << 20;
    }

    /** About how much memory an encoded row takes, if its values are this long as text. */
    long encodedBytes(long rowBytes);

    /** Any thread may call it. */
    Chunk encode(List<GameRows> games) throws IOException;

    /** Completes the file, and returns what the user should know about it. */
    List<String> finish() throws IOException;
}
