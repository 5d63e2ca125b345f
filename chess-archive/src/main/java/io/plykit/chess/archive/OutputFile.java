package io.plykit.chess.archive;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears under its name only when it is complete. Until {@link #commit} it is a hidden draft in the same
 * folder. Closing removes the draft, and so does the JVM's shutdown; one that a killed process left is removed by the
 * next output of that name.
 */
public final class OutputFile implements Closeable {
    private static final String SUFFIX = ".part";

    private final Path target;
    private final boolean replaces;
    private final Path draft;
    private final FileChannel channel;
    private final Thread cleaner;

    private OutputFile(Path target, boolean replaces) throws IOException {
        this.target = target;
        this.replaces = replaces;
        Path folder =
                Objects.requireNonNull(target.toAbsolutePath().getParent()).toRealPath();
        String prefix = ".plykit-"
                + Integer.toHexString(String.valueOf(target.getFileName()).hashCode()) + "-";
        removeAbandoned(folder, prefix);
        int unique = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        draft = folder.resolve(prefix + ProcessHandle.current().pid() + "-" + unique + SUFFIX);
        try {
            channel = FileChannel.open(draft, CREATE_NEW, WRITE);
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(target.toString());
        }
        cleaner = new Thread(draft.toFile()::delete);
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    /**
     * Starts a file that must not exist.
     *
     * @throws FileAlreadyExistsException if it does, here or at {@link #commit}
     */
    public static OutputFile create(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(path.toString());
        }
        return new OutputFile(path, false);
    }

    /** Starts a file that takes the place of any that has its name, in one step. */
    public static OutputFile replace(Path path) throws IOException {
        return new OutputFile(path, true);
    }

    private static void removeAbandoned(Path folder, String prefix) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, prefix + "[0-9]*-*" + SUFFIX)) {
            for (Path other : drafts) {
                String owner = String.valueOf(other.getFileName())
                        .substring(prefix.length())
                        .split("-", 2)[0];
                if (owner.matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(owner)).isEmpty()) {
                    Files.deleteIfExists(other);
                }
            }
        }
    }

    /** Returns the stream to write to. It is not buffered, and must stay open until the commit. */
    public OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    Path draft() {
        return draft;
    }

    /** Puts the bytes on disk, and gives the file its name. */
    public void commit() throws IOException {
        channel.force(true);
        channel.close();
        if (replaces) {
            Files.move(draft, target, ATOMIC_MOVE);
            return;
        }
        try {
            // Unlike a move, a link cannot overwrite a file that appears at this very moment.
            Files.createLink(target, draft);
        } catch (FileSystemException | UnsupportedOperationException e) {
            Files.move(draft, target);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
        try {
            Runtime.getRuntime().removeShutdownHook(cleaner);
        } catch (IllegalStateException e) {
            // The JVM is shutting down already.
        }
    }
}
