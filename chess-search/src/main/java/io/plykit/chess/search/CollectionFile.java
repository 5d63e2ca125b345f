package io.plykit.chess.search;

import io.plykit.chess.archive.Level;
import io.plykit.chess.search.files.SearchedFile;
import java.util.Optional;

/** One file of a {@link GameCollection}, as it was at some time. It is immutable. */
public final class CollectionFile {
    private final String name;
    private final long bytes;
    private final Optional<Level> level;

    private final long bytesWithoutIndex;
    private final boolean hasTemporaryIndex;

    CollectionFile(SearchedFile file) {
        name = file.name().name();
        bytes = file.original().size().orElse(0);
        level = file.original().level();
        bytesWithoutIndex = file.bytesWithoutIndex();
        hasTemporaryIndex = file.index().isTemporary();
    }

    /** Returns the name that matches and notes give it. */
    public String name() {
        return name;
    }

    /** Returns its size as it is stored. */
    public long bytes() {
        return bytes;
    }

    /** Returns about how many of its bytes every search must read, since no index covers them. */
    public long bytesWithoutIndex() {
        return bytesWithoutIndex;
    }

    /** Returns whether its index is one that {@link GameCollection#indexTemporarily} has made. */
    public boolean hasTemporaryIndex() {
        return hasTemporaryIndex;
    }

    /** Returns its level, if it is an archive. */
    public Optional<Level> level() {
        return level;
    }
}
