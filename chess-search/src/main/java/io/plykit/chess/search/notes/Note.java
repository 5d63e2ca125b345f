package io.plykit.chess.search.notes;

/** One sentence that the user of a search should know, as the command line prints it on standard error. It is immutable. */
public final class Note {
    /** What a note is about. Later releases may add kinds. */
    public enum Kind {
        /** Several spellings of a name matched, or none did. */
        SPELLINGS,
        /** Some games lack a tag that a filter reads. */
        MISSING_TAG,
        /** Some values do not fit their column, and became null. */
        UNREAD_VALUES,
        /** A tag does not fit the encoding. */
        ENCODING,
        /** Some games were left out because their moves cannot be read. */
        UNREADABLE,
        /** Why one game, which was searched for as unreadable, is so. */
        FAULT,
        /** Duplicates were dropped, or kept for their annotations. */
        DUPLICATES,
        /** Some games had the position's pieces, but other rights to castle or to capture en passant. */
        OTHER_RIGHTS,
        /** Nothing matched, and a filter that is named might change that. */
        HINT,
        /** A format could not take some cells as they were. */
        OUTPUT,
        /** A file has text, but no game. */
        NO_GAMES,

        /** An index is damaged or out of date, so some games were scanned. */
        INDEX
    }

    private final Kind kind;
    private final String text;

    /** Makes a note. */
    public Note(Kind kind, String text) {
        this.kind = kind;
        this.text = text;
    }

    /** Returns what it is about. */
    public Kind kind() {
        return kind;
    }

    /** Returns the sentence. */
    @Override
    public String toString() {
        return text;
    }
}
