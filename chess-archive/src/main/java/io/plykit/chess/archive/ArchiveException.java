package io.plykit.chess.archive;

import java.io.IOException;

/** A file that is no archive, is from a newer version, or is damaged. The message says which, and where. */
public final class ArchiveException extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean damage;

    /** Makes an exception that is about damage, or else about a file that this version cannot read at all. */
    public ArchiveException(String message, boolean damage) {
        super(message);
        this.damage = damage;
    }

    /** Returns whether the archive is damaged or cut short, so that {@link Unpacker#salvage} may help. */
    public boolean isDamage() {
        return damage;
    }
}
