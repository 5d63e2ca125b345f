package io.plykit.chess.index.storage;

/** A part of an index is not as it was written. The games that it is about must be scanned. */
public final class DamagedIndexException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DamagedIndexException(String reason) {
        super(reason);
    }

    public DamagedIndexException(Throwable cause) {
        super(cause);
    }
}
