package io.plykit.chess.archive.files.compression;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.files.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PushbackInputStream;
import java.util.Arrays;

/**
 * A stream with every layer of compression taken off, but for a zip's, whose first bytes can be looked at. Its errors
 * name it.
 */
public final class Decompressed extends BulkInputStream {
    /** A file can be made that decompresses to itself. */
    private static final int MOST_LAYERS = 4;

    private static final int TAR_HEADER = 512;
    private static final int TAR_MAGIC_OFFSET = 257;

    private final String name;
    private InputStream in;
    private byte[] start = {};
    private int layers;

    private Decompressed(String name, InputStream in) {
        this.name = name;
        this.in = in;
    }

    /** Closing it closes the stream, and so does a failure here. */
    public static Decompressed open(String name, InputStream file) throws IOException {
        var stream = new Decompressed(name, file);
        try {
            stream.removeLayers();
            return stream;
        } catch (IOException e) {
            stream.close();
            throw stream.named(e);
        }
    }

    private void removeLayers() throws IOException {
        while (true) {
            var ahead = new PushbackInputStream(in, TAR_HEADER);
            start = ahead.readNBytes(TAR_HEADER);
            ahead.unread(start);
            in = ahead;
            Compression compression = isTar() ? null : Compression.ofStart(start);
            if (compression == null || compression == Compression.ZIP) {
                return;
            } else if (++layers > MOST_LAYERS) {
                throw new IOException("it is compressed more than " + MOST_LAYERS + " times over");
            }
            in = compression.decompress(in);
        }
    }

    /** The first {@link Compression#START} bytes, or all if there are fewer. They are still to be read. */
    public byte[] start() {
        return Arrays.copyOf(start, Math.min(start.length, Compression.START));
    }

    /** The name for messages about it. */
    public String name() {
        return name;
    }

    public boolean isTar() {
        String magic = start.length < TAR_HEADER ? "" : new String(start, TAR_MAGIC_OFFSET, 8, ISO_8859_1);
        return magic.startsWith("ustar\0") || magic.equals("ustar  \0");
    }

    public boolean wasCompressed() {
        return layers > 0;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        try {
            return in.read(into, offset, length);
        } catch (IOException e) {
            throw named(e);
        }
    }

    private IOException named(IOException e) {
        return e instanceof InterruptedIOException ? e : failure(name, wasCompressed(), e);
    }

    static IOException failure(String name, boolean compressed, IOException e) {
        String cause = e.getMessage() == null ? "it ends too soon" : e.getMessage();
        return new IOException(name + (compressed ? " is cut short or corrupt: " : ": ") + cause, e);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
