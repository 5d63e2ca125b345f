package io.plykit.chess.search.files;

import java.io.IOException;

/** Gives each search the files as they are at its start. Any thread may ask. */
public interface Snapshots {
    /** The caller closes the snapshot. */
    Snapshot current() throws IOException;
}
