package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.format.Block;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.chess.pgn.syntax.LineEnds;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * An archive that is open for reading any game without the rest. Opening reads only its two ends. Many threads can
 * share one, and it keeps the last few blocks, so games that are near each other come quickly. It shows the archive as
 * it was when it was opened, whatever is appended later.
 *
 * <pre>{@code
 * try (Archive archive = Archive.open(Path.of("games.pgn.plyz"))) {
 *     Position position = archive.game(400_000).game().atPly(20).position();
 * }
 * }</pre>
 */
public final class Archive implements Closeable {
    private static final int CACHED_BLOCKS = 4;

    private final RandomAccessFile handle;
    private final ArchiveFile file;
    private final AtomicReferenceArray<StoredBlock.Decoded> cache = new AtomicReferenceArray<>(CACHED_BLOCKS);
    private final AtomicInteger decodedCount = new AtomicInteger();

    private Archive(RandomAccessFile handle) throws IOException {
        this.handle = handle;
        this.file = new ArchiveFile(handle);
    }

    /**
     * Opens an archive.
     *
     * @throws ArchiveException if the file is no archive, is from a newer version, or has a damaged end
     */
    public static Archive open(Path path) throws IOException {
        var handle = new RandomAccessFile(path.toRealPath().toFile(), "r");
        try {
            return new Archive(handle);
        } catch (IOException | RuntimeException e) {
            handle.close();
            throw e;
        }
    }

    /** Returns whether a path is a regular file that begins as an archive does, whatever its name is. */
    public static boolean isArchive(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return Header.hasMagic(in.readNBytes(Header.SIZE));
        }
    }

    /** Returns the counts and sizes, which takes no decoding. */
    public Summary summary() {
        return new Summary(file.header.method().level, file.last.totals(), file.last.end());
    }

    /** Returns a game whose names and comments are UTF-8. */
    public PgnGame game(long number) throws IOException {
        return game(number, UTF_8);
    }

    /**
     * Returns a game, counted from 1.
     *
     * @throws PgnException if its moves cannot be known; {@link #unpack} still gives its text
     * @throws IllegalArgumentException if there is no such game; the message says how many there are
     */
    public PgnGame game(long number, Charset charset) throws IOException {
        if (number < 1 || number > summary().games()) {
            throw GameRange.noSuchGame(number, summary().games());
        }
        StoredBlock.Decoded decoded = blockOf(number);
        Block block = decoded.block();
        int piece = block.pieceOf(number - 1 - decoded.header().gamesBefore());
        int start = block.start(piece);
        var reader =
                new PgnReader(new ByteArrayInputStream(block.text.array, start, block.end(piece) - start), charset);
        try {
            if (!reader.next()) {
                throw decoded.header().fault("damaged: one of its games is none");
            }
            return reader.game();
        } catch (PgnException e) {
            long linesBefore = decoded.header().linesBefore() + LineEnds.count(block.text.array, 0, start);
            throw new PgnException(number, linesBefore + e.line(), e.reason());
        }
    }

    private StoredBlock.Decoded blockOf(long game) throws IOException {
        for (int i = 0; i < CACHED_BLOCKS; i++) {
            StoredBlock.Decoded cached = cache.get(i);
            if (cached != null
                    && game > cached.header().gamesBefore()
                    && game <= cached.header().gamesBefore() + cached.header().games()) {
                return cached;
            }
        }
        StoredBlock.Decoded decoded =
                Objects.requireNonNull(file.blocksFrom(game).next()).decode();
        cache.set(decodedCount.getAndIncrement() & (CACHED_BLOCKS - 1), decoded);
        return decoded;
    }

    /**
     * Writes the original text of the games from {@code first} to {@code last}, both included and counted from 1. As
     * the last, {@link Long#MAX_VALUE} means the end. Text that is no game goes with the game before it.
     *
     * @throws IllegalArgumentException if the range goes past the end; the message says how many games there are
     */
    public void unpack(long first, long last, OutputStream pgn) throws IOException {
        new Unpacker().unpack(this, first, last, pgn);
    }

    void unpack(GameRange range, int threads, OutputStream pgn) throws IOException {
        range.requireWithin(summary().games());
        range.write(
                range.first() == 1 ? file.blocksAt(Header.SIZE, 0, 0) : file.blocksFrom(range.first()), threads, pgn);
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
