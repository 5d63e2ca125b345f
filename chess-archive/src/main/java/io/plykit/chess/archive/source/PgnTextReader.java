package io.plykit.chess.archive.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.files.compression.Compression;
import io.plykit.chess.archive.files.compression.ZippedTexts;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A reading of PGN: one text, or those of a zip. Each is cut into games alone, so no game runs from one into the next. */
public final class PgnTextReader implements SourceReader {
    /** A text, and the name for messages about it. The pass closes the stream. */
    public record Text(String name, InputStream in) {}

    private final String name;
    private final Closeable file;
    private final @Nullable ZippedTexts zip;
    private @Nullable Text only;
    private @Nullable InputStream entry;
    private boolean isConverted;

    private PgnTextReader(String name, Closeable file, @Nullable Text only, @Nullable ZippedTexts zip) {
        this.name = name;
        this.file = file;
        this.only = only;
        this.zip = zip;
    }

    /** Takes a stream as it is, whatever its first bytes are. */
    public static PgnTextReader of(String name, InputStream text) {
        return new PgnTextReader(name, text, new Text(name, text), null);
    }

    static PgnTextReader ofZip(String name, PositionedBytes zip, Closeable file) throws IOException {
        return new PgnTextReader(name, file, null, new ZippedTexts(name, zip));
    }

    @Override
    public String name() {
        return name;
    }

    /** Says that the texts will be converted from some encoding, and so may have any bytes. */
    void expectAnyEncoding() {
        isConverted = true;
    }

    /** Returns null at the end. */
    public @Nullable Text next() throws IOException {
        if (zip == null) {
            Text text = only;
            only = null;
            return text;
        }
        closeEntry();
        ZippedTexts.Entry next = zip.next();
        if (next == null) {
            return null;
        }
        entry = next.text();
        byte[] start = next.text().start();
        if (Header.hasMagic(start) || Compression.ofStart(start) != null) {
            throw new IOException(next.name() + " is not PGN, but an archive of its own; unzip it first");
        } else if (!isConverted && new String(start, ISO_8859_1).indexOf(0) >= 0) {
            // Among entries that have games, one that has none would go unnoticed.
            throw new IOException(next.name() + " is not PGN text; if it is UTF-16, convert it with"
                    + " 'plykit pack --from-encoding UTF-16'");
        }
        return new Text(next.name(), next.text());
    }

    /** The bytes of all the texts, one after the other. */
    InputStream joined() {
        return new BulkInputStream() {
            private InputStream current = InputStream.nullInputStream();

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = current.read(into, offset, length);
                for (Text text; count < 0 && (text = nextAfterCurrent()) != null; ) {
                    current = text.in;
                    count = current.read(into, offset, length);
                }
                return count;
            }

            private @Nullable Text nextAfterCurrent() throws IOException {
                current = InputStream.nullInputStream();
                return next();
            }
        };
    }

    private void closeEntry() throws IOException {
        if (entry != null) {
            entry.close();
            entry = null;
        }
    }

    @Override
    public void close() throws IOException {
        try (file;
                zip) {
            closeEntry();
        }
    }
}
