package io.plykit.chess.search;

import java.io.IOException;

/** A file of a collection is being written over, so its old contents are gone and its new ones are not yet there. */
public final class FileChangedException extends IOException {
    private static final long serialVersionUID = 1L;

    FileChangedException(Throwable cause) {
        super(cause.getMessage(), cause);
    }
}
