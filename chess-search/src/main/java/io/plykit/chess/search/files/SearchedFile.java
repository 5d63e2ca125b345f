package io.plykit.chess.search.files;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.search.found.FileName;
import io.plykit.chess.search.indexed.FileIndex;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One file of a search, as it was when it was opened. */
public final class SearchedFile {
    private final FileName name;
    private final OpenedSource source;

    /** Null for a source that the caller opened. */
    final @Nullable FileWatch watch;

    /** Stays the same while the file is only appended to, so that what was decoded of it can stay in the cache. */
    private final Object lineage;

    private final FileIndex index;

    private SearchedFile(FileName name, GameSource source, @Nullable FileWatch watch, Object lineage) {
        this.name = name;
        this.source = OpenedSource.of(source);
        this.watch = watch;
        this.lineage = lineage;
        index = new FileIndex(this.source);
    }

    static SearchedFile of(int index, GameSource source) {
        return new SearchedFile(new FileName(index, source.name()), source, null, source);
    }

    static SearchedFile open(FileName name, Path path, boolean holdsOpen, @Nullable SearchedFile earlier)
            throws IOException {
        var watch = new FileWatch(path, holdsOpen);
        GameSource source = holdsOpen ? GameSource.open(path) : GameSource.openOnDemand(path);
        Object lineage = earlier != null && earlier.watch != null && earlier.watch.hasOnlyGrown()
                ? earlier.lineage
                : new Object();
        return new SearchedFile(name, source, watch, lineage);
    }

    /** This file as a temporary copy, which can be read again. The caller closes the copy's source. */
    public SearchedFile copied() throws IOException {
        try (InputStream in = source.decompressed()) {
            FileBytes copy = FileBytes.temporaryCopy(in);
            return new SearchedFile(name, OpenedSource.ofFile(source.name(), copy, copy), null, copy);
        }
    }

    public FileName name() {
        return name;
    }

    public OpenedSource source() {
        return source;
    }

    public FileIndex index() {
        return index;
    }

    public Object lineage() {
        return lineage;
    }

    /** Whether it is an archive with sound ends. Only then is it sure to be complete, and its blocks are read alone. */
    public boolean isWholeArchive() {
        return source.contents().isPresent();
    }

    boolean isIntact() {
        return watch == null || watch.isIntact();
    }

    /** Call it before trusting what has been read. */
    public void requireIntact() throws OverwrittenException {
        if (!isIntact()) {
            throw new OverwrittenException(name.name());
        }
    }
}
