package io.plykit.server.play;

/** Follows one game. Neither method may block. */
public interface Watcher {
    /** The game's {@link Match#progress()} may have changed. */
    void wake();

    /** No more news will come from this {@link Match}. */
    void dismiss();
}
