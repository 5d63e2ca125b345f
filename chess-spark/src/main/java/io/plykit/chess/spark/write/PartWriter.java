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
    private static final UTF8String LINE_END = UTF8String.fromString("\n");
    private static final UTF8String BLANK_LINE = UTF8String.fromString("\n\n");

    private final String path;
    private final OutputStream file;
    private final ArchiveWriter archive;
    private final boolean takesBytes;

    PartWriter(String path, OutputStream file, Level level, boolean takesBytes) throws IOException {
        this.path = path;
        this.file = file;
        this.takesBytes = takesBytes;
        archive = new Packer().withLevel(level).withThreads(1).writerTo(file);
    }

    @Override
    public void write(InternalRow row) {
        if (row.isNullAt(0)) {
            throw new IllegalArgumentException("a row's '" + (takesBytes ? "bytes" : "pgn")
                    + "' is null, so it has no game to write; leave such rows out with where");
        }
        try {
            archive.addText(takesBytes ? row.getBinary(0) : ended(row.getUTF8String(0)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
