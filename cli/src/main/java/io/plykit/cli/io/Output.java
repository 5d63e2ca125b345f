package io.plykit.cli.io;

import io.plykit.chess.archive.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a command writes: a file that appears once it is complete, a device, or standard output for {@code -}. */
public final class Output implements Closeable {
    private final String name;
    private final OutputStream out;
    private @Nullable OutputFile file;

    public Output(Console console, String name, Input input, boolean force) throws IOException {
        this.name = name;
        if (name.equals("-")) {
            refuseSame(input, Path.of("/dev/stdout"));
            out = console.out();
            return;
        }
        Path path = checked(name, input);
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            out = named(Files.newOutputStream(path));
            return;
        }
        try {
            file = force ? OutputFile.replace(Files.exists(path) ? path.toRealPath() : path) : OutputFile.create(path);
        } catch (FileAlreadyExistsException e) {
            throw exists(e);
        }
        out = named(file.stream());
    }

    /** The path of a name, unless it is a folder or the input. */
    public static Path checked(String name, Input input) throws IOException {
        Path path = Path.of(name);
        if (Files.isDirectory(path)) {
            throw new Failure(name + " is a folder; -o takes the name of a file");
        }
        refuseSame(input, path);
        return path;
    }

    private static void refuseSame(Input input, Path output) throws IOException {
        Path source = input.path == null ? Path.of("/dev/stdin") : input.path;
        if (Files.isRegularFile(output) && Files.exists(source) && Files.isSameFile(source, output)) {
            throw new Failure("the output would be the input, " + input.name() + "; name another with -o");
        }
    }

    public OutputStream stream() {
        return out;
    }

    public void commit() {
        try {
            out.flush();
            if (file != null) {
                file.commit();
            }
        } catch (FileAlreadyExistsException e) {
            throw exists(e);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private Failure exists(IOException e) {
        return new Failure(name + " already exists; -f overwrites it", e);
    }

    private Failure failure(IOException e) {
        return new Failure("cannot write " + name + ": " + e.getMessage(), e);
    }

    private OutputStream named(OutputStream stream) {
        return new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                try {
                    stream.write(bytes, offset, length);
                } catch (IOException e) {
                    throw failure(e);
                }
            }

            @Override
            public void close() throws IOException {
                stream.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        } else {
            out.close();
        }
    }
}
