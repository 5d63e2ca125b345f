package io.plykit.chess.archive.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.files.compression.Container;
import io.plykit.chess.archive.files.compression.Decompressed;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN: one text, or those in a zip or tar and in the containers within it. Each text is cut into games alone, so no
 * game runs from one into the next.
 */
public final class PgnTextReader implements SourceReader {
    /** A text, and the name for messages about it. The reader closes the stream. */
    public record Text(String name, InputStream in) {}

    /** A zip can be made that holds itself. */
    private static final int DEEPEST = 4;

    private final String name;
    /** The containers that are open, the innermost first. */
    private final Deque<Container> containers = new ArrayDeque<>();

    private @Nullable Text only;
    private @Nullable InputStream current;
    private boolean hasFoundText;
    private boolean isConverted;

    private PgnTextReader(String name) {
        this.name = name;
    }

    /** Takes a stream as it is, whatever its first bytes are. */
    public static PgnTextReader of(String name, InputStream text) {
        var reader = new PgnTextReader(name);
        reader.only = new Text(name, text);
        reader.current = text;
        return reader;
    }

    static PgnTextReader of(String name, Container container) {
        var reader = new PgnTextReader(name);
        reader.containers.push(container);
        return reader;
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
        Text text = only;
        only = null;
        while (text == null && !containers.isEmpty()) {
            closeCurrent();
            Decompressed entry = containers.element().next();
            if (entry == null) {
                containers.pop().close();
            } else {
                text = enter(entry);
            }
        }
        hasFoundText |= text != null;
        if (!hasFoundText) {
            throw new IOException(name + " has no .pgn file");
        }
        return text;
    }

    /** Returns an entry's text, or null if the entry is a container, which is then the one to be read. */
    private @Nullable Text enter(Decompressed entry) throws IOException {
        current = entry;
        Container inner = Container.open(entry, null);
        if (inner != null) {
            current = null;
            containers.push(inner);
            if (containers.size() > DEEPEST) {
                throw new IOException(entry.name() + ": zips and tars are read only " + DEEPEST + " deep");
            }
            return null;
        } else if (Header.hasMagic(entry.start())) {
            current = new PgnStream(ArchiveReader.ofStream(entry.name(), entry, step -> {}), () -> {});
        } else if (!isConverted && new String(entry.start(), ISO_8859_1).indexOf(0) >= 0) {
            // Among entries that have games, one that has none would go unnoticed.
            throw new IOException(entry.name() + " is not PGN text; if it is UTF-16, convert it with"
                    + " 'plykit pack --from-encoding UTF-16'");
        }
        return new Text(entry.name(), current);
    }

    /** The bytes of all the texts, one after the other. */
    InputStream joined() {
        return new BulkInputStream() {
            private InputStream part = InputStream.nullInputStream();

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = part.read(into, offset, length);
                for (Text text; count < 0 && (text = nextAfterCurrent()) != null; ) {
                    part = text.in;
                    count = part.read(into, offset, length);
                }
                return count;
            }

            private @Nullable Text nextAfterCurrent() throws IOException {
                part = InputStream.nullInputStream();
                return next();
            }
        };
    }

    private void closeCurrent() throws IOException {
        InputStream open = current;
        current = null;
        if (open != null) {
            open.close();
        }
    }

    @Override
    public void close() throws IOException {
        closeCurrent();
        while (!containers.isEmpty()) {
            containers.pop().close();
        }
    }
}
