package io.plykit.cli.io;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a command writes: a file that appears once it is complete and is compressed as its name says, a device, or
 * standard output for {@code -}. It is never one of the inputs, and never more open to other users than they are.
 */
public final class Output implements Closeable {
    private final String name;
    private final OutputStream out;
    private final @Nullable OutputFile file;

    public Output(Console console, String name, List<Input> inputs, boolean force) throws IOException {
        this.name = name;
        if (isStandard(name)) {
            OutputFile.requireApart(Path.of("/dev/stdout"), Input.paths(inputs));
            file = null;
            out = GameFiles.encode(name, console.out());
            return;
        }
        try {
            file = force
                    ? OutputFile.replace(path(name), Input.paths(inputs))
                    : OutputFile.create(path(name), Input.paths(inputs));
        } catch (FileAlreadyExistsException e) {
            throw exists(e);
        }
        out = GameFiles.encode(name, file.stream());
    }

    /** Whether a name means standard output, as {@code -} and {@code /dev/stdout} do. */
    public static boolean isStandard(String name) throws IOException {
        return name.equals("-") || OutputFile.isStandardOutput(path(name));
    }

    /** The path of an output. A name that ends in a slash means a folder, which a path would not remember. */
    public static Path path(String name) {
        if (name.endsWith("/") || name.endsWith("/.")) {
            throw new Failure(name + " is a folder; -o takes the name of a file");
        }
        return Path.of(name);
    }

    /** The stream to write to, which is buffered. The commit closes it. */
    public OutputStream stream() {
        return out;
    }

    /** Whether the commit would take the place of a file that has something in it. */
    public boolean replacesData() throws IOException {
        return file != null && Files.isRegularFile(path(name)) && Files.size(path(name)) > 0;
    }

    /** The failure for a command that has nothing to put in the place of such a file. */
    public Failure leftAsItWas(String reason) {
        return new Failure(reason + ", so " + name + " is left as it was");
    }

    public void commit() throws IOException {
        out.close();
        try {
            if (file != null) {
                file.commit();
            }
        } catch (FileAlreadyExistsException e) {
            throw exists(e);
        }
    }

    private Failure exists(IOException e) {
        return new Failure(name + " already exists; -f overwrites it", e);
    }

    /** Without a commit a file does not appear, while standard output still gets all that was written. */
    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        } else {
            out.flush();
        }
    }
}
