package io.plykit.chess.archive.source;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.container.ArchiveFile;
import io.plykit.chess.archive.container.BlockPlace;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.FrameReader;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.files.compression.Compression;
import io.plykit.chess.archive.files.compression.Container;
import io.plykit.chess.archive.files.compression.Decompressed;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.pipeline.Progress;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What is behind every {@link GameSource}. A plain archive with sound ends is read by position. Anything else is read
 * from its front, so an archive that is cut short still gives its first blocks, and then the error.
 */
public final class OpenedSource implements GameSource {
    /** The longest of the signatures that tell a file's kind. */
    private static final int SIGNATURE = 6;

    private final String name;
    private final Closeable handle;
    private final Progress progress = new Progress();
    private final @Nullable PositionedBytes file;
    private final long size;
    private final @Nullable ArchiveFile archive;
    /** A stream that no reading has taken yet, and the same once its first bytes have been looked at. */
    private @Nullable InputStream stream;

    private @Nullable Decompressed begunStream;
    private volatile @Nullable Path path;
    private volatile @Nullable Level level;
    private volatile @Nullable Contents foundContents;
    private volatile boolean foundStrayBytes;

    private OpenedSource(String name, @Nullable PositionedBytes bytes, @Nullable InputStream stream, Closeable handle)
            throws IOException {
        this.name = name;
        this.handle = handle;
        this.stream = stream;
        archive = bytes == null ? null : ArchiveFile.openIfSound(bytes);
        size = bytes == null ? -1 : bytes.size();
        file = bytes == null ? null : bytes.slice(0, size);
        level = archive == null ? null : archive.contents().method().level();
    }

    public static OpenedSource of(GameSource source) {
        return (OpenedSource) source;
    }

    /** A file of any kind, on any file system. Closing the source closes the handle, and so does a failure here. */
    public static OpenedSource ofFile(String name, PositionedBytes file, Closeable handle) throws IOException {
        try {
            return new OpenedSource(name, file, null, handle);
        } catch (IOException | RuntimeException e) {
            handle.close();
            throw e;
        }
    }

    /** Likewise, for a file of this machine, beside which an index may lie. */
    public static OpenedSource ofPath(Path path, PositionedBytes file, Closeable handle) throws IOException {
        OpenedSource source = ofFile(path.toString(), file, handle);
        source.path = path;
        return source;
    }

    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public static OpenedSource ofStream(String name, InputStream stream, Closeable handle) throws IOException {
        return new OpenedSource(name, null, stream, handle);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public OptionalLong size() {
        return file == null ? OptionalLong.empty() : OptionalLong.of(size);
    }

    @Override
    public boolean canBeReadAgain() {
        return file != null;
    }

    /** Whether a second reading costs little. A pipe allows none, and a modelled archive would be decoded again. */
    public boolean isCheapToReadAgain() {
        return canBeReadAgain() && (level == null || level == Level.INDEXED);
    }

    @Override
    public Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    @Override
    public Optional<Level> readLevel() throws IOException {
        if (level == null && file != null) {
            try (Decompressed in = Decompressed.open(name, file.stream(0))) {
                noteLevel(in.start());
            }
        } else if (level == null && stream != null) {
            noteLevel(unreadStream().start());
        }
        return level();
    }

    private void noteLevel(byte[] start) throws ArchiveException {
        try {
            level = Header.isSound(start) ? Header.parse(start).method().level() : null;
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(name, e);
        }
    }

    @Override
    public void reportProgressTo(LongConsumer listener) {
        progress.reportTo(listener);
    }

    @Override
    public boolean hasStrayBytes() throws IOException {
        return archive == null ? foundStrayBytes : archive.hasStrayBytes();
    }

    /** The counts of an archive that is read by position, which is a plain file with sound ends. */
    public Optional<Contents> contents() {
        return Optional.ofNullable(archive).map(ArchiveFile::contents);
    }

    /** The counts of an archive that has {@link #contents}, or has been read to its end. */
    public Optional<Contents> knownContents() {
        return contents().or(() -> Optional.ofNullable(foundContents));
    }

    public Splits splits() throws IOException {
        return Splits.of(open(1));
    }

    /** The splits from the one that has this game, counted from 1. With an index, it finds no earlier one. */
    public Splits splitsFrom(long game) throws IOException {
        return Splits.of(open(game)).from(game);
    }

    /**
     * Its splits, each of which ends with all the text after its last game. An archive that has {@link #contents} does
     * not need this, since a later block can be looked up.
     */
    public Splits splitsWithTextAfterGames() throws IOException {
        Splits splits = splits();
        return splits.derive(new TextAfterGames(name, splits));
    }

    /** The splits from the one that has this game, if the source has {@link #contents}. They report no progress. */
    public Splits quietSplitsFrom(long game) throws IOException {
        return Splits.of(ArchiveReader.of(name, archiveFile().blocksFrom(game)));
    }

    /** Every block, of which only the header has been read, if it has {@link #contents}. */
    public List<FramedBlock> blocks() throws IOException {
        return ArchiveReader.of(name, archiveFile().blocks()).rest();
    }

    /** Cuts an archive between its blocks, about every so many bytes, and gives the games before each cut. */
    public List<Long> gamesBeforeCuts(long bytes) throws IOException {
        var cuts = new ArrayList<Long>();
        if (archive != null) {
            long start = 0;
            long gamesBeforeStart = 0;
            for (BlockPlace block : blockPlaces()) {
                long before = block.gamesBefore();
                if (block.offset() - start >= bytes
                        && before > gamesBeforeStart
                        && before < archive.contents().games()) {
                    cuts.add(before);
                    gamesBeforeStart = before;
                    start = block.offset();
                }
            }
        }
        return cuts;
    }

    /** The place of each block, if it has {@link #contents}. */
    private List<BlockPlace> blockPlaces() throws IOException {
        try {
            return archiveFile().places();
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(name, e);
        }
    }

    /** The archive, which must have {@link #contents}. Otherwise the error says what is wrong with it. */
    public ArchiveFile archiveFile() throws IOException {
        if (archive == null) {
            try (ArchiveReader reader = openArchive(1)) {
                reader.finish();
            }
            throw new IOException(name + " can only be read from its start");
        }
        return archive;
    }

    /** Starts a reading. With an index it starts at the block that has a game, if there is that game. */
    public SourceReader open(long game) throws IOException {
        return open(game, false);
    }

    /**
     * Starts a reading of an archive.
     *
     * @throws ArchiveException if the source is no archive
     */
    public ArchiveReader openArchive(long game) throws IOException {
        return (ArchiveReader) open(game, true);
    }

    private SourceReader open(long game, boolean archiveOnly) throws IOException {
        if (archive != null) {
            boolean seeks = game > 1 && game <= archive.contents().games();
            try {
                return readerByPosition(seeks ? archive.blocksFrom(game) : archive.blocks());
            } catch (ArchiveException e) {
                throw ArchiveFaults.inFile(name, e);
            }
        }
        Decompressed in = decompressed();
        try {
            return archiveOnly || (!in.isTar() && Header.hasMagic(in.start())) ? archiveFromFront(in) : textReader(in);
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }

    /** Starts a reading of the bytes, whatever they are. */
    public Decompressed decompressed() throws IOException {
        if (file != null) {
            return Decompressed.open(name, progress.counting(file.stream(0)));
        }
        synchronized (this) {
            Decompressed in = unreadStream();
            stream = null;
            begunStream = null;
            return in;
        }
    }

    private synchronized Decompressed unreadStream() throws IOException {
        if (stream == null) {
            throw new IllegalStateException(name + " can be read only once");
        } else if (begunStream == null) {
            begunStream = Decompressed.open(name, progress.counting(stream));
        }
        return begunStream;
    }

    private ArchiveReader readerByPosition(FrameReader frames) {
        var reported = new AtomicLong();
        return new ArchiveReader(
                name,
                frames,
                step -> progress.advance(step.position() - reported.getAndSet(step.position())),
                () -> {});
    }

    private ArchiveReader archiveFromFront(InputStream in) throws IOException {
        ArchiveReader reader = ArchiveReader.ofStream(name, in, this::noteEnd);
        level = reader.level();
        return reader;
    }

    private void noteEnd(FrameReader frames) {
        if (frames.hasEnded()) {
            foundContents = frames.contents();
            foundStrayBytes = frames.hasStrayBytes();
        }
    }

    private PgnTextReader textReader(Decompressed in) throws IOException {
        Container container = Container.open(in, file == null ? null : progress.counting(file));
        if (container != null) {
            return PgnTextReader.of(name, container);
        } else if (!in.wasCompressed()
                && (Compression.ofName(name) != null
                        || name.toLowerCase(Locale.ROOT).endsWith(".plyz"))) {
            requireText(in.start());
        }
        return PgnTextReader.of(name, in);
    }

    /** Under the name of a compressed file, what lacks a signature is either PGN or a file that has lost its start. */
    private void requireText(byte[] start) throws IOException {
        boolean binary = start.length < SIGNATURE;
        for (byte b : start) {
            binary |= b >= 0 && b < '\t';
        }
        if (binary) {
            throw new IOException(name
                    + (start.length == 0
                            ? ": the file is empty"
                            : " is cut short, corrupt, or not what its name says"));
        }
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
