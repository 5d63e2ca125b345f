package io.plykit.chess.search.files;

import java.io.IOException;

/** A file was written over, so what has been read of it cannot be trusted. */
public final class OverwrittenException extends IOException {
    private static final long serialVersionUID = 1L;

    OverwrittenException(String file) {
        super(file + " is being written over; try again when that is done");
    }
}
