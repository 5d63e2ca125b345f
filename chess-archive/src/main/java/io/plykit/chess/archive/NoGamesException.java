package io.plykit.chess.archive;

import java.io.IOException;

/** An input that had to hold games holds none, or is not PGN text. */
public final class NoGamesException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Makes the exception, with a message that names the source. */
    public NoGamesException(String message) {
        super(message);
    }
}
