package io.plykit.cli.io;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.GameFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A file that a command reads, or standard input for {@code -}. Its failures carry its name. */
public final class Input implements Closeable {
    /** Null for standard input. */
    public final @Nullable Path path;

    private final Console console;
    private @Nullable Progress progress;
    private @Nullable InputStream opened;
    private long bytesRead;

    public Input(Console console, String name) throws IOException {
        this.console = console;
        path = name.equals("-") ? null : Path.of(name);
        if (path != null
                && Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
            throw new Failure(name + " is a folder, not a file");
        }
    }

    public String name() {
        return path == null ? "standard input" : path.toString();
    }

    public Input withProgress(String task) throws IOException {
        progress = Progress.start(console, task, path != null && Files.isRegularFile(path) ? Files.size(path) : -1);
        return this;
    }

    public boolean isEmpty() {
        return bytesRead == 0;
    }

    /** Whether this is an archive that can be sought in, by its name or its first bytes. */
    public boolean isArchiveFile() throws IOException {
        return path != null
                && Files.isRegularFile(path)
                && (name().toLowerCase(Locale.ROOT).endsWith(".plyz") || Archive.isArchive(path));
    }

    /** The bytes as they are. */
    public InputStream raw() throws IOException {
        opened = new Watched(path == null ? console.in() : Files.newInputStream(path), count -> {
            bytesRead += count;
            if (progress != null) {
                progress.advance(count);
            }
        });
        return opened;
    }

    /** The bytes, decompressed if the name says so. */
    public InputStream decoded() throws IOException {
        InputStream raw = raw();
        try {
            opened = new Watched(GameFiles.decode(name(), raw), count -> {});
        } catch (IOException e) {
            throw failure(e);
        }
        return opened;
    }

    public Failure failure(IOException e) {
        if (e instanceof ArchiveException archive) {
            String hint = archive.isDamage() ? "\n'plykit unpack --salvage' recovers the undamaged blocks." : "";
            return new Failure(name() + ": " + e.getMessage() + hint, e);
        }
        String cause = e.getMessage() == null ? "it ends too soon" : e.getMessage();
        boolean compressed = !GameFiles.decodedName(name()).equals(name());
        return new Failure(
                name() + (compressed ? " is cut short, corrupt, or not what its name says: " : ": ") + cause, e);
    }

    /** Ends the progress bar, so that a message can follow. */
    public void endProgress() {
        if (progress != null) {
            progress.close();
            progress = null;
        }
    }

    @Override
    public void close() throws IOException {
        endProgress();
        if (opened != null) {
            opened.close();
        }
    }

    private final class Watched extends InputStream {
        private final InputStream in;
        private final IntConsumer delivered;

        Watched(InputStream in, IntConsumer delivered) {
            this.delivered = delivered;
            this.in = in;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 1 ? -1 : one[0] & 255;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            try {
                int count = in.read(bytes, offset, length);
                delivered.accept(Math.max(count, 0));
                return count;
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
