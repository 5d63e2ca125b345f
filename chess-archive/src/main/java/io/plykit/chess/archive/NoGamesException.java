package io.plykit.chess.archive;

import java.io.IOException;

/** An input that had to hold games holds none, or is not PGN text. */
public final class NoGamesException extends IOException {
    private static final long serialVersionUID = 1L;

    NoGamesException(String message) {
        super(message);
    }
}
