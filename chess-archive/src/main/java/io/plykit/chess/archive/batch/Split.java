package io.plykit.chess.archive.batch;

import java.io.IOException;

/** A part of a source that one thread reads alone. Making a split is cheap: the work is left to {@link #read}. */
public interface Split {
    Batch read() throws IOException;
}
