package io.plykit.chess.archive.text;

import java.io.IOException;
import java.io.OutputStream;

/** Where the pieces of blocks go: into a text, or into an archive that keeps their boundaries. */
public interface PieceSink {
    /** Takes the pieces from {@code first} up to, and without, {@code end}. */
    void add(Block block, int first, int end) throws IOException;

    /** Writes the pieces' bytes, one after the other. */
    static PieceSink writingTo(OutputStream out) {
        return (block, first, end) ->
                out.write(block.text.array, block.start(first), block.start(end) - block.start(first));
    }
}
