package io.plykit.chess.export.writing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.util.List;

/** Writes JSON Lines. Every object has every column. */
public final class JsonLinesWriter implements RowWriter {
    private final JsonFactory factory =
            new JsonFactoryBuilder().rootValueSeparator("").build();
    private final List<Column> columns;
    private final OutputStream out;
    private final List<SerializedString> names;
    private final int bytesOfNames;

    public JsonLinesWriter(Table table, OutputStream out) {
        columns = table.columns();
        this.out = out;
        names = columns.stream()
                .map(column -> new SerializedString(column.name()))
                .toList();
        bytesOfNames = names.stream()
                .mapToInt(name -> name.charLength() + "\"\":".length())
                .sum();
    }

    @Override
    public long encodedBytes(long rowBytes) {
        // A growing buffer is up to twice as large as its contents.
        return 2 * (rowBytes + bytesOfNames);
    }

    @Override
    public Chunk encode(Rows rows) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = factory.createGenerator(bytes)) {
            rows.writeTo(new Cells(json));
        }
        return () -> bytes.writeTo(out);
    }

    @Override
    public List<String> finish() {
        return List.of();
    }

    private final class Cells implements RowSink {
        private final JsonGenerator json;
        private int column;
        private boolean isInList;

        Cells(JsonGenerator json) {
            this.json = json;
        }

        /** Writes what comes before a value. */
        private JsonGenerator nextValue() throws IOException {
            if (!isInList) {
                if (column == 0) {
                    json.writeStartObject();
                }
                json.writeFieldName(names.get(column++));
            }
            return json;
        }

        @Override
        public void addNull() throws IOException {
            nextValue().writeNull();
        }

        @Override
        public void addInteger(int value) throws IOException {
            nextValue().writeNumber(value);
        }

        @Override
        public void addLong(long value) throws IOException {
            nextValue().writeNumber(value);
        }

        @Override
        public void addThousandths(long value) throws IOException {
            nextValue().writeNumber(Decimals.format(value));
        }

        @Override
        public void addDate(int epochDay) throws IOException {
            nextValue().writeString(LocalDate.ofEpochDay(epochDay).toString());
        }

        @Override
        public void addBytes(byte[] value) throws IOException {
            nextValue().writeUTF8String(value, 0, value.length);
        }

        @Override
        public void startList() throws IOException {
            nextValue().writeStartArray();
            isInList = true;
        }

        @Override
        public void endList() throws IOException {
            json.writeEndArray();
            isInList = false;
        }

        @Override
        public void endRow() throws IOException {
            json.writeEndObject();
            json.writeRaw('\n');
            column = 0;
        }
    }
}
