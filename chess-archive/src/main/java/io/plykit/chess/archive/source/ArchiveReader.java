package io.plykit.chess.archive.source;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.container.BlockSource;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.FrameReader;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A reading of an archive's blocks. */
public final class ArchiveReader implements SourceReader, BlockSource {
    private final String name;
    private final FrameReader frames;
    private final Consumer<FrameReader> afterEachStep;
    private final Closeable stream;

    ArchiveReader(String name, FrameReader frames, Consumer<FrameReader> afterEachStep, Closeable stream) {
        this.name = name;
        this.frames = frames;
        this.afterEachStep = afterEachStep;
        this.stream = stream;
    }

    /** A reader that reports no progress, and has nothing to close. */
    public static ArchiveReader of(String name, FrameReader frames) {
        return new ArchiveReader(name, frames, step -> {}, () -> {});
    }

    /** Reads the header of an archive in a stream, which the reader closes. */
    static ArchiveReader ofStream(String name, InputStream in, Consumer<FrameReader> afterEachStep) throws IOException {
        try {
            return new ArchiveReader(name, FrameReader.ofStream(in), afterEachStep, in);
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(name, e);
        }
    }

    Level level() {
        return frames.method().level();
    }

    @Override
    public String name() {
        return name;
    }

    public BlockFormat format() {
        return frames.method().format();
    }

    @Override
    public @Nullable FramedBlock next() throws IOException {
        try {
            FramedBlock block = frames.next();
            afterEachStep.accept(frames);
            return block == null ? null : block.inFile(name);
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(name, e);
        }
    }

    /** The games in the blocks so far. */
    public long games() {
        return frames.games();
    }

    /** Passes over the blocks that are left, and says what the archive holds. */
    public Contents finish() throws IOException {
        for (FramedBlock block = next(); block != null; ) {
            block = next();
        }
        return frames.finish();
    }

    /** The blocks that are left, of which only the headers are read. */
    public List<FramedBlock> rest() throws IOException {
        var blocks = new ArrayList<FramedBlock>();
        for (FramedBlock block = next(); block != null; block = next()) {
            blocks.add(block);
        }
        return blocks;
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
