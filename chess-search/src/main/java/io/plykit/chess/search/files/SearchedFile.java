package io.plykit.chess.search.files;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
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

    /** Whether the source is a temporary copy at the indexed level. */
    private boolean isCopy;

    private GameSource original;

    private SearchedFile(FileName name, GameSource source, @Nullable FileWatch watch, Object lineage) {
        this.name = name;
        this.source = OpenedSource.of(source);
        original = source;
        this.watch = watch;
        this.lineage = lineage;
        index = new FileIndex(this.source);
    }

    static SearchedFile of(int index, GameSource source) {
        return new SearchedFile(new FileName(index, source.name()), source, null, source);
    }

    static SearchedFile open(
            FileName name, Path path, boolean holdsOpen, @Nullable SearchedFile earlier, @Nullable StandIn standIn)
            throws IOException {
        var watch = new FileWatch(path, holdsOpen);
        GameSource source = holdsOpen ? GameSource.open(path) : GameSource.openOnDemand(path);
        try {
            watch.remember(OpenedSource.of(source));
        } catch (IOException e) {
            source.close();
            throw e;
        }
        Path copy = standIn != null && standIn.contents().equals(watch.contents()) ? standIn.archive() : null;
        Object lineage = earlier != null
                        && earlier.watch != null
                        && earlier.watch.hasOnlyGrown()
                        && copy == null
                        && !earlier.isCopy
                ? earlier.lineage
                : new Object();
        GameSource searched = source;
        if (copy != null) {
            source.close();
            searched = holdsOpen ? GameSource.open(copy) : GameSource.openOnDemand(copy);
        }
        var file = new SearchedFile(name, searched, watch, lineage);
        file.original = source;
        file.isCopy = copy != null;
        if (standIn != null && (copy != null || standIn.archive() == null)) {
            file.index.useTemporary(standIn.index());
        }
        return file;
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

    /** The file itself, for its size and level. It is closed if a temporary copy is searched in its place. */
    public GameSource original() {
        return original;
    }

    /** How many of the source's bytes no index covers. */
    public long bytesWithoutIndex() {
        ArchiveIndex current = index.current();
        if (current == null) {
            return source.size().orElse(0);
        }
        return current.runs().stream()
                .filter(run -> run.segment() == null || run.segment().isDamaged())
                .mapToLong(run -> run.blocks().bytes())
                .sum();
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
