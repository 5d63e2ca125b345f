package io.plykit.chess.archive;

import io.plykit.chess.archive.files.ChannelBytes;
import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.files.OnDemandFile;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.PgnStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/**
 * A file or a stream of games, of any kind: PGN, a zip or tar of such files, or an archive of any level, each plain or under
 * zstd, gzip, xz or bzip2. Its first bytes tell which, whatever its name is. Errors begin with its name.
 *
 * <p>A file stays as it was when it was opened, whatever is appended to it or takes its name, and many threads may read
 * it again and again. A stream or a pipe can be read once.
 *
 * <pre>{@code
 * try (GameSource source = GameSource.open(Path.of("week.zip"))) {
 *     System.out.println(new GameReader().find(source, 1).read().tag("White"));
 * }
 * }</pre>
 */
public sealed interface GameSource extends Closeable permits OpenedSource {
    /** Opens a file, a pipe or a device. Damage is reported by the reading that meets it. */
    static GameSource open(Path path) throws IOException {
        return open(path, false);
    }

    /**
     * Opens a file without holding a handle on it, for those who read more files than a process may have open. If the
     * file changes afterwards, reading it fails.
     */
    static GameSource openOnDemand(Path path) throws IOException {
        return open(path, true);
    }

    private static GameSource open(Path path, boolean onDemand) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            throw new FileSystemException(null, null, path + " is a folder, not a file");
        } else if (attributes.isRegularFile() && path.getFileSystem() == FileSystems.getDefault()) {
            if (onDemand) {
                return OpenedSource.ofPath(path, new OnDemandFile(path, attributes), () -> {});
            }
            FileBytes file = FileBytes.open(path);
            return OpenedSource.ofPath(path, file, file);
        }
        return of(path.toString(), Files.newInputStream(path));
    }

    /**
     * Makes a source of a file on any file system, with a name for messages. The channel's reads must block. Closing the
     * source closes the channel, and so does a failure here.
     */
    static GameSource of(String name, SeekableByteChannel file) throws IOException {
        return OpenedSource.ofFile(name, new ChannelBytes(file), file);
    }

    /** Makes a source of a stream, with a name for messages. Closing the source closes the stream. */
    static GameSource of(String name, InputStream stream) throws IOException {
        return OpenedSource.ofStream(name, stream, stream);
    }

    /** Returns the name that messages give it. */
    String name();

    /** Returns the size of the file as it is stored. A stream has none. */
    OptionalLong size();

    /** Returns whether it is a file, and so can be read more than once. */
    boolean canBeReadAgain();

    /** Returns the level of an archive. One that is piped or compressed has none until a reading has begun. */
    Optional<Level> level();

    /** Returns the level of any archive, for which it may read the first bytes. A stream can still be read afterwards. */
    Optional<Level> readLevel() throws IOException;

    /** Returns what an archive holds. One that is piped or compressed has no summary until it has been read to its end. */
    default Optional<Summary> summary() {
        return OpenedSource.of(this).knownContents().map(Summary::new);
    }

    /**
     * Cuts the games into ranges that separate tasks can search without decoding anything twice. Each takes about so
     * many of the stored bytes, as far as an archive's blocks allow. Any other source, and an archive that is piped or
     * compressed, can only be read from its start, and is one range. The last range has no end.
     */
    default List<GameRange> ranges(long bytes) throws IOException {
        var ranges = new ArrayList<GameRange>();
        long first = 1;
        for (long last : OpenedSource.of(this).gamesBeforeCuts(bytes)) {
            ranges.add(new GameRange(first, last));
            first = last + 1;
        }
        ranges.add(new GameRange(first, Long.MAX_VALUE));
        return ranges;
    }

    /**
     * Has each reading tell the listener, on the thread that began it, how many more of the stored bytes it has read. A
     * whole reading adds up to about the {@link #size}.
     */
    void reportProgressTo(LongConsumer listener);

    /**
     * Returns whether an archive's end is followed by bytes that no reading sees, other than an unfinished append.
     * {@link Unpacker#salvage} recovers any games in them. If it is piped or compressed, only a whole reading finds them.
     */
    boolean hasStrayBytes() throws IOException;

    /** Begins a reading of all its PGN as bytes. Closing that stream leaves the source open. */
    default InputStream pgn() throws IOException {
        return new PgnStream(OpenedSource.of(this).open(1), () -> {});
    }
}
