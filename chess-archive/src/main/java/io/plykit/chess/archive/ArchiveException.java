package io.plykit.chess.archive;

import java.io.IOException;

/** A file that is no archive, is from a newer version, or is damaged. The message says which, and where. */
public final class ArchiveException extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean damage;

    ArchiveException(String message, boolean damage) {
        super(message);
        this.damage = damage;
    }

    static ArchiveException damaged(String message) {
        return new ArchiveException(message, true);
    }

    static ArchiveException newer() {
        return new ArchiveException("this archive is from a newer version of plykit", false);
    }

    /** Returns whether the archive is damaged or cut short, so that {@link Unpacker#salvage} may help. */
    public boolean isDamage() {
        return damage;
    }
}
