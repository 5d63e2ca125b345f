package io.plykit.chess.archive.format;

import io.plykit.chess.archive.ArchiveException;

/** The errors that reading an archive can end with, each worded once. */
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

    public static IllegalArgumentException noSuchGame(long number, String file, long games) {
        return new IllegalArgumentException(
                "there is no game " + number + ": " + file + " has " + games + (games == 1 ? " game" : " games"));
    }

    /** The same fault, with a message that begins with the file's name. */
    public static ArchiveException inFile(String name, ArchiveException fault) {
        var named = new ArchiveException(name + ": " + fault.getMessage(), fault.isDamage());
        named.initCause(fault);
        return named;
    }
}
