package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.ArchiveFile;
import io.plykit.chess.archive.container.FrameReader;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An archive that is open for reading any game without the rest. Opening reads only its two ends. Many threads can
 * share one, and each stays in the block that it read last, so games in order come quickly. It shows the archive as
 * it was when it was opened, whatever is appended later.
 *
 * <pre>{@code
 * try (Archive archive = Archive.open(Path.of("games.pgn.plyz"))) {
 *     Position position = archive.game(400_000).game().atPly(20).position();
 * }
 * }</pre>
 */
public final class Archive implements Closeable {
    private final FileBytes handle;
    private final ArchiveFile file;
    /** The block that each thread read last. Games of a block are decoded together, so reading them in order needs it. */
    @SuppressWarnings("ThreadLocalUsage") // The block is of this archive, and the reference to it is soft.
    private final ThreadLocal<@Nullable SoftReference<Batch>> currentBlock = new ThreadLocal<>();

    private Archive(FileBytes handle) throws IOException {
        this.handle = handle;
        this.file = ArchiveFile.open(handle);
    }

    /**
     * Opens an archive.
     *
     * @throws ArchiveException if the file is no archive, is from a newer version, or has a damaged end
     */
    public static Archive open(Path path) throws IOException {
        FileBytes handle = FileBytes.open(path);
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
        try (FileBytes file = FileBytes.open(path)) {
            return Header.hasMagic(file.read(0, Header.SIZE));
        }
    }

    /** Returns the counts and sizes, which takes no decoding. */
    public Summary summary() {
        return new Summary(file.contents());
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
            throw ArchiveFaults.noSuchGame(number, "the archive", summary().games());
        }
        SoftReference<Batch> current = currentBlock.get();
        Batch batch = current == null ? null : current.get();
        if (batch == null || number <= batch.gamesBefore() || number > batch.gamesBefore() + batch.size()) {
            FramedBlock block = Objects.requireNonNull(file.blocksFrom(number).next());
            batch = block.format().batch(block);
            currentBlock.set(new SoftReference<>(batch));
        }
        return batch.game((int) (number - 1 - batch.gamesBefore()), charset);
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

    FrameReader blocksOf(GameRange range) throws IOException {
        range.requireWithin(summary().games());
        return range.first() == 1 ? file.blocks() : file.blocksFrom(range.first());
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
