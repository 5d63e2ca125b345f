package io.plykit.chess.archive.files;

import java.nio.file.Path;

/** Removes a file if the JVM shuts down, as it does on Ctrl-C. Unlike {@code File.deleteOnExit}, it can be called off. */
public final class RemovalAtExit {
    private final Thread hook;

    public RemovalAtExit(Path file) {
        hook = new Thread(file.toFile()::delete);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Returns false if that is too late, since the JVM is shutting down. */
    public boolean callOff() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }
}
