package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.indexed.IndexedFormat;
import io.plykit.chess.archive.format.modelled.ModelledFormat;
import io.plykit.chess.codec.model.Model;

/** The table of formats. An archive names its format by the id, so an id keeps its meaning for good. */
public enum PackingMethod {
    FAST_1(3, Level.FAST),
    BEST_1(4, Level.BEST),
    INDEXED_1(5, Level.INDEXED);

    private final int id;
    private final Level level;

    PackingMethod(int id, Level level) {
        this.id = id;
        this.level = level;
    }

    /** The method that new archives of a level are made with. */
    public static PackingMethod current(Level level) {
        return switch (level) {
            case FAST -> FAST_1;
            case BEST -> BEST_1;
            case INDEXED -> INDEXED_1;
        };
    }

    /**
     * The method that an archive names.
     *
     * @throws ArchiveException if this version has no such method, and so the archive is from a newer one
     */
    public static PackingMethod withId(long id) throws ArchiveException {
        for (PackingMethod method : values()) {
            if (method.id == id) {
                return method;
            }
        }
        throw ArchiveFaults.tooNew();
    }

    public int id() {
        return id;
    }

    public Level level() {
        return level;
    }

    /** The format, which is cheap to make: it loads its models when it first codes a block. */
    public BlockFormat format() {
        return switch (this) {
            case FAST_1 -> new ModelledFormat(Model::pieceThenTarget, 96_000);
            case BEST_1 -> new ModelledFormat(Model::smallNetwork, 64_000);
            case INDEXED_1 -> new IndexedFormat();
        };
    }
}
