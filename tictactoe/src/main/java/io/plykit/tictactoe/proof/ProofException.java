package io.plykit.tictactoe.proof;

import java.io.IOException;

/** A file does not prove its value. The message names the first step that fails, and why. */
public final class ProofException extends IOException {
    private static final long serialVersionUID = 1L;

    ProofException(String message, Throwable cause) {
        super(message, cause);
    }
}
