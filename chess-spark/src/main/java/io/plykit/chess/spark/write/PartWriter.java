package io.plykit.chess.spark.write;

import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.unsafe.types.UTF8String;

/** Packs the rows of one task into one archive, on the task's own thread. */
final class PartWriter extends OutputWriter {
    private static final int BYTES = 0;
    private static final int PGN = 1;
    private static final UTF8String LINE_END = UTF8String.fromString("\n");
    private static final UTF8String BLANK_LINE = UTF8String.fromString("\n\n");

    private final String path;
    private final OutputStream file;
    private final ArchiveWriter archive;
    private final ColumnComparison comparison = new ColumnComparison();

    PartWriter(String path, OutputStream file, Level level) throws IOException {
        this.path = path;
        this.file = file;
        archive = new Packer().withLevel(level).withThreads(1).writerTo(file);
    }

    @Override
    public void write(InternalRow row) {
        try {
            archive.addText(gameOf(row));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] gameOf(InternalRow row) throws IOException {
        if (row.isNullAt(BYTES) && row.isNullAt(PGN)) {
            throw new IllegalArgumentException(
                    "a row's 'bytes' and 'pgn' are null, so it has no game to write; leave such rows out with where");
        } else if (row.isNullAt(BYTES)) {
            return ended(row.getUTF8String(PGN));
        }
        byte[] bytes = row.getBinary(BYTES);
        if (!row.isNullAt(PGN)) {
            comparison.requireSameGame(row.getUTF8String(PGN).getBytes(), bytes);
        }
        return bytes;
    }

    /** Text that a query has put together often lacks its last line end, and would run into the next game. */
    private static byte[] ended(UTF8String pgn) {
        return (pgn.endsWith(LINE_END) ? pgn : UTF8String.concat(pgn, BLANK_LINE)).getBytes();
    }

    @Override
    public void close() {
        try (file;
                archive) {
            archive.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String path() {
        return path;
    }
}
