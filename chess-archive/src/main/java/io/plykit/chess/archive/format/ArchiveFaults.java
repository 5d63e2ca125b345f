package io.plykit.chess.archive.format;

import io.plykit.chess.archive.ArchiveException;

/** The three things that can be wrong with an archive. */
public final class ArchiveFaults {
    private ArchiveFaults() {}

    public static ArchiveException damaged(String message) {
        return new ArchiveException(message, true);
    }

    public static ArchiveException tooNew() {
        return new ArchiveException("this archive is from a newer version of plykit", false);
    }

    public static ArchiveException notAnArchive() {
        return new ArchiveException("this is not a plykit archive", false);
    }

    /** The same fault, with a message that begins with the file's name. */
    public static ArchiveException inFile(String name, ArchiveException fault) {
        var named = new ArchiveException(name + ": " + fault.getMessage(), fault.isDamage());
        named.initCause(fault);
        return named;
    }
}
