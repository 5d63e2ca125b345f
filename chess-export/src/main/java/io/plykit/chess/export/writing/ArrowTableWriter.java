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
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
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
    private final Schema schema;
    private final OutputStream out;

    /** The schema is sent at once, so that a reader can begin before a search has found any row. */
    public ArrowTableWriter(Table table, OutputStream out) throws IOException {
        this.out = out;
        schema = ArrowSchema.of(table.columns());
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
            int count = rows.count();
            vectors.getFieldVectors().forEach(vector -> vector.setInitialCapacity(count));
            vectors.allocateNew();
            var cells = new ArrowCells(vectors);
            rows.writeTo(cells);
            cells.finish();
            try (ArrowRecordBatch batch = new VectorUnloader(vectors).getRecordBatch()) {
                var message = new HeapChannel();
                MessageSerializer.serialize(message, batch);
                return () -> message.writeTo(out);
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
                stream.write(piece);
            }
            stream.flush();
        }
    }
}
