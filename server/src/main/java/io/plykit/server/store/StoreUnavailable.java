package io.plykit.server.store;

/** The database did not answer. A change that was being written may or may not have been stored. */
public final class StoreUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StoreUnavailable(Throwable cause) {
        super("the database is not answering", cause);
    }
}
