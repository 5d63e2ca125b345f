package io.plykit.chess.archive.files.compression;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Compresses a file as its name says. Bytes that are in that format already pass as they are, so an archive of the bytes
 * of a zip unpacks to that very zip. Closing it ends the format, and leaves the file open.
 */
public final class CompressingStream extends OutputStream {
    private final String name;
    private final @Nullable Compression compression;
    private final OutputStream file;
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private @Nullable OutputStream out;

    public CompressingStream(String name, OutputStream file) {
        this.name = name;
        this.compression = Compression.ofName(name);
        this.file = new BufferedOutputStream(file, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        out = compression == null ? this.file : null;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int held = out == null ? Math.min(length, Compression.START - start.size()) : 0;
        start.write(bytes, offset, held);
        if (held < length) {
            begun().write(bytes, offset + held, length - held);
        }
    }

    private OutputStream begun() throws IOException {
        if (out == null) {
            out = compression == null || Compression.ofStart(start.toByteArray()) == compression
                    ? file
                    : compression.compress(file, name);
            start.writeTo(out);
        }
        return out;
    }

    /** A flush writes only the bytes that are compressed already, since ending a compressor's block early would cost bytes. */
    @Override
    public void flush() throws IOException {
        file.flush();
    }

    @Override
    public void close() throws IOException {
        begun().close();
    }
}
