package io.plykit.chess.archive;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.files.HiddenFiles;
import io.plykit.chess.archive.files.Links;
import io.plykit.chess.archive.files.RemovalAtExit;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears under its name only when it is complete. Until {@link #commit} it is a hidden draft in the same
 * folder. Closing removes the draft, and so does the JVM's shutdown; one that a killed process left is removed by the
 * next output of that name.
 *
 * <p>A symbolic link is written through. A device, a pipe, or a file that the process has open already, such as {@code
 * /dev/stdout}, has no draft: it is written to directly, after whatever it holds.
 */
public final class OutputFile implements Closeable {
    private record Draft(Path path, RemovalAtExit removal) {}

    private final Path path;
    private final Path target;
    private final boolean replaces;
    private final FileChannel channel;
    private final @Nullable Draft draft;

    OutputFile(Path path, boolean replaces, FileAccess access) throws IOException {
        this.path = path;
        this.replaces = replaces;
        target = Links.target(path);
        if (Links.descriptor(target).isPresent() || (Files.exists(target) && !Files.isRegularFile(target))) {
            channel = FileChannel.open(target, WRITE, APPEND);
            draft = null;
            return;
        } else if (!replaces && Files.exists(target)) {
            throw new FileAlreadyExistsException(path.toString());
        }
        Path hidden = HiddenFiles.draftOf(target);
        try {
            HiddenFiles.removeAbandonedDrafts(target);
            channel = FileChannel.open(hidden, Set.of(CREATE_NEW, WRITE), access.atCreation(hidden));
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(path.toString());
        }
        draft = new Draft(hidden, new RemovalAtExit(hidden));
        access.applyTo(hidden);
    }

    /**
     * Starts a file that must not exist.
     *
     * @throws FileAlreadyExistsException if it does, here or at {@link #commit}
     */
    public static OutputFile create(Path path) throws IOException {
        return create(path, List.of());
    }

    /**
     * Starts a file that must not exist, and that is made from other files. From its first byte it has their mode, as
     * with gzip, and it is never more open than any one of them.
     *
     * @throws FileAlreadyExistsException if it exists, here or at {@link #commit}
     * @throws FileSystemException if it is a folder or one of the inputs
     */
    public static OutputFile create(Path path, List<Path> inputs) throws IOException {
        requireApart(path, inputs);
        return new OutputFile(path, false, FileAccess.of(inputs));
    }

    /** Starts a file that takes the place of any that has its name, in one step, and has that file's mode. */
    public static OutputFile replace(Path path) throws IOException {
        return replace(path, List.of());
    }

    /**
     * Starts a file that takes the place of any that has its name, in one step. It is never more open than that file or
     * any of the inputs.
     *
     * @throws FileSystemException if it is a folder or one of the inputs
     */
    public static OutputFile replace(Path path, List<Path> inputs) throws IOException {
        requireApart(path, inputs);
        var originals = new ArrayList<>(List.of(path));
        originals.addAll(inputs);
        return new OutputFile(path, true, FileAccess.of(originals));
    }

    /** Returns whether a path leads to this process's standard output, as {@code /dev/stdout} does. */
    public static boolean isStandardOutput(Path path) throws IOException {
        return Links.descriptor(Links.target(path)).equals(OptionalInt.of(1));
    }

    /**
     * Checks that writing an output would harm no input.
     *
     * @throws FileSystemException if an output is a folder, or is one of the inputs under any name
     */
    public static void requireApart(Path output, List<Path> inputs) throws IOException {
        if (Files.isDirectory(output)) {
            throw new FileSystemException(null, null, output + " is a folder, and an output must be a file");
        }
        for (Path input : inputs) {
            if (Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                throw new FileSystemException(null, null, "the output would be the input, " + input);
            }
        }
    }

    /** Returns the stream to write to. It is not buffered, and must stay open until the commit. */
    public OutputStream stream() {
        return new FilterOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    out.write(bytes, offset, length);
                } catch (IOException e) {
                    throw failure(e);
                }
            }
        };
    }

    /** The system's message for a full disk names no file. */
    private IOException failure(IOException cause) {
        return new IOException("cannot write " + path + ": " + cause.getMessage(), cause);
    }

    /** Puts the bytes on disk, and gives the file its name. */
    public void commit() throws IOException {
        if (draft == null) {
            channel.close();
            return;
        }
        try {
            channel.force(true);
        } catch (IOException e) {
            throw failure(e);
        }
        channel.close();
        if (replaces) {
            Files.move(draft.path, target, ATOMIC_MOVE);
        } else {
            takeFreeName(draft.path);
        }
        syncFolder();
    }

    private void takeFreeName(Path hidden) throws IOException {
        try {
            // Unlike a move, a link cannot overwrite a file that appears at this very moment.
            Files.createLink(target, hidden);
        } catch (FileSystemException | UnsupportedOperationException e) {
            Files.move(hidden, target);
        }
        Files.deleteIfExists(hidden);
    }

    /** Until its folder is on disk too, a power cut may take the file's name away again. */
    private void syncFolder() {
        try (FileChannel folder = FileChannel.open(HiddenFiles.folderOf(target), READ)) {
            folder.force(true);
        } catch (IOException e) {
            // Windows and some network file systems cannot sync a folder. The file is complete and has its name.
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        if (draft != null) {
            Files.deleteIfExists(draft.path);
            draft.removal.callOff();
        }
    }
}
