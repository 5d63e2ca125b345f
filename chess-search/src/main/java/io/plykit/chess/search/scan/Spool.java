package io.plykit.chess.search.scan;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Matches.Origin;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Copies of games in a temporary file, from which they are read back in another order. */
final class Spool implements Closeable {
    /** A game's text and the text after it, on their way into the spool. */
    @SuppressWarnings("ArrayRecordComponent")
    record Copy(Origin origin, byte[] text, byte[] textAfter, Splitter.Kind kind) {}

    /** Where a copy lies in the file. */
    record Stored(Origin origin, long start, int textLength, int length, Splitter.Kind kind) {}

    private static final long SHORTEST_COMPACTED = 8 << 20;

    private final FileChannel file;
    private long length;
    private long compactsAt = SHORTEST_COMPACTED;

    Spool() throws IOException {
        file = FileChannel.open(Files.createTempFile("plykit-sort-", ".pgn"), READ, WRITE, DELETE_ON_CLOSE);
    }

    /** Copies a batch's matches. With {@code withFaults} they are unreadable, and their reasons go along. */
    static List<Copy> copies(Matches matches, Charset charset, boolean withFaults) throws IOException {
        var copies = new ArrayList<Copy>();
        Batch batch = matches.batch();
        for (int match = 0; match < matches.size(); match++) {
            String fault = withFaults ? matches.fault(match, charset) : null;
            var origin = new Origin(matches.fileOf(match), matches.number(match), matches.place(match), fault);
            byte[] text = batch.text(matches.game(match));
            Splitter.Kind kind = matches.isOversized(match, text) ? Splitter.Kind.OVERSIZED_GAME : Splitter.Kind.GAME;
            copies.add(new Copy(origin, text, batch.textAfter(matches.game(match)), kind));
        }
        return copies;
    }

    Stored add(Copy copy) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(copy.text.length + copy.textAfter.length)
                .put(copy.text)
                .put(copy.textAfter)
                .flip();
        var stored = new Stored(copy.origin, length, copy.text.length, bytes.limit(), copy.kind);
        append(bytes);
        return stored;
    }

    private void append(ByteBuffer bytes) throws IOException {
        try {
            while (bytes.hasRemaining()) {
                length += file.write(bytes, length);
            }
        } catch (IOException e) {
            String folder = System.getProperty("java.io.tmpdir");
            throw new IOException("cannot keep the chosen games in " + folder + ": " + e.getMessage(), e);
        }
    }

    private ByteBuffer read(Stored stored, ByteBuffer into) throws IOException {
        for (int start = into.position(); into.hasRemaining(); ) {
            if (file.read(into, stored.start + into.position() - start) < 0) {
                throw new EOFException("the temporary file of chosen games was cut short");
            }
        }
        return into;
    }

    /**
     * Whenever the file has doubled, moves these entries' copies to its front and forgets the rest. Otherwise a search
     * for the newest games, in a file that is in the order of time, would keep them all.
     */
    void dropAllBut(Collection<Ranking.Entry> wanted) throws IOException {
        if (length < compactsAt) {
            return;
        }
        var entries = new ArrayList<>(wanted);
        entries.sort(Ranking.Entry.FILE_ORDER);
        length = 0;
        for (Ranking.Entry entry : entries) {
            Stored old = Objects.requireNonNull(entry.copy);
            entry.copy = new Stored(old.origin, length, old.textLength, old.length, old.kind);
            append(read(old, ByteBuffer.allocate(old.length)).flip());
        }
        compactsAt = Math.max(compactsAt, 2 * length);
    }

    /** Makes one batch of some copies. Any thread may call it. */
    Matches read(List<Stored> copies, Diagnostics diagnostics) throws IOException {
        int bytes = copies.stream().mapToInt(Stored::length).sum();
        var block = new Block(bytes, bytes);
        for (Stored stored : copies) {
            int start = block.text.length;
            read(stored, ByteBuffer.wrap(block.text.array, start, stored.length));
            block.text.length = start + stored.textLength;
            block.endPiece(stored.kind);
            if (stored.length > stored.textLength) {
                block.text.length = start + stored.length;
                block.endPiece(Splitter.Kind.TEXT);
            }
        }
        return Matches.ofCopies(
                new TextBatch(block, 0, 0), copies.stream().map(Stored::origin).toList(), diagnostics);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
