package io.plykit.chess.export.writing;

import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.VectorUnloader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.Schema;

/** Writes an Arrow IPC stream. Each chunk is a record batch, which one thread fills. */
public final class ArrowTableWriter implements RowWriter {
    private static final long MOST_BYTES_AT_FIRST = 8 << 20;

    /** A file's stream copies all that one call writes to fresh native memory, which is slow for megabytes. */
    private static final int BYTES_PER_WRITE = 1 << 16;

    private final Schema schema;
    private final OutputStream out;

    /** How long each column's text was in a recent batch, so that the next need not grow its vector. */
    private final AtomicIntegerArray bytesPerRow;

    /** The schema is sent at once, so that a reader can begin before a search has found any row. */
    public ArrowTableWriter(Table table, OutputStream out) throws IOException {
        this.out = out;
        schema = ArrowSchema.of(table.columns());
        bytesPerRow = new AtomicIntegerArray(schema.getFields().size());
        MessageSerializer.serialize(new WriteChannel(Channels.newChannel(out)), schema);
        out.flush();
    }

    @Override
    public long encodedBytes(long rowBytes) {
        return rowBytes;
    }

    @Override
    public Chunk encode(Rows rows) throws IOException {
        try (BufferAllocator memory = new RootAllocator();
                VectorSchemaRoot vectors = VectorSchemaRoot.create(schema, memory)) {
            allocate(vectors, rows.count());
            var cells = new ArrowCells(vectors);
            rows.writeTo(cells);
            cells.finish();
            noteSizes(vectors);
            try (ArrowRecordBatch batch = new VectorUnloader(vectors).getRecordBatch()) {
                var message = new HeapChannel();
                MessageSerializer.serialize(message, batch);
                return () -> message.writeTo(out);
            }
        }
    }

    private void allocate(VectorSchemaRoot vectors, int rows) {
        for (int column = 0; column < bytesPerRow.length(); column++) {
            if (vectors.getVector(column) instanceof BaseVariableWidthVector texts) {
                texts.allocateNew(Math.min((long) rows * (bytesPerRow.get(column) + 1), MOST_BYTES_AT_FIRST), rows);
            } else {
                vectors.getVector(column).setInitialCapacity(rows);
                vectors.getVector(column).allocateNew();
            }
        }
    }

    private void noteSizes(VectorSchemaRoot vectors) {
        for (int column = 0; column < bytesPerRow.length(); column++) {
            if (vectors.getVector(column) instanceof BaseVariableWidthVector texts) {
                bytesPerRow.set(column, texts.sizeOfValueBuffer() / vectors.getRowCount());
            }
        }
    }

    @Override
    public List<String> finish() throws IOException {
        ArrowStreamWriter.writeEndOfStream(new WriteChannel(Channels.newChannel(out)), IpcOption.DEFAULT);
        return List.of();
    }

    /**
     * Keeps a message in the heap until its turn comes. Arrow's own channel would need {@code --add-opens} to read the
     * vectors, which a program that uses this library should not have to give.
     */
    private static final class HeapChannel extends WriteChannel {
        private final List<byte[]> pieces = new ArrayList<>();
        private long position;

        HeapChannel() {
            super(Channels.newChannel(OutputStream.nullOutputStream()));
        }

        @Override
        public long write(ByteBuffer buffer) {
            byte[] piece = new byte[buffer.remaining()];
            buffer.get(piece);
            return add(piece);
        }

        @Override
        public void write(ArrowBuf buffer) {
            byte[] piece = new byte[Math.toIntExact(buffer.readableBytes())];
            buffer.getBytes(buffer.readerIndex(), piece);
            add(piece);
        }

        private int add(byte[] piece) {
            pieces.add(piece);
            position += piece.length;
            return piece.length;
        }

        @Override
        public long getCurrentPosition() {
            return position;
        }

        @Override
        public long align() throws IOException {
            return writeZeros(-position & 7);
        }

        void writeTo(OutputStream stream) throws IOException {
            for (byte[] piece : pieces) {
                for (int at = 0; at < piece.length; at += BYTES_PER_WRITE) {
                    stream.write(piece, at, Math.min(BYTES_PER_WRITE, piece.length - at));
                }
            }
            stream.flush();
        }
    }
}
