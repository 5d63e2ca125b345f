package io.plykit.chess.export.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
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
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV. A null is an empty field, and an empty text is a pair of quotes. */
public final class CsvTableWriter implements RowWriter {
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final Pattern DASH_OR_NUMBER =
            Pattern.compile("-|[+-](\\d++([.,]\\d*+)?|\\.\\d++)([eE][+-]?\\d++)?");

    private final List<Column> columns;
    private final OutputStream out;
    private final boolean isRaw;
    private long guardedCells;

    public CsvTableWriter(Table table, OutputStream out, boolean isRaw) throws IOException {
        columns = table.columns();
        this.out = out;
        this.isRaw = isRaw;
        csvTo(out).writeRecord(columns.stream().map(Column::name).toList()).flush();
    }

    private static CsvWriter csvTo(OutputStream stream) {
        return CsvWriter.builder().quoteStrategy(QuoteStrategies.EMPTY).build(stream, UTF_8);
    }

    @Override
    public long encodedBytes(long rowBytes) {
        // A growing buffer is up to twice as large as its contents.
        return 2 * rowBytes;
    }

    @Override
    public Chunk encode(Rows rows) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (CsvWriter csv = csvTo(bytes)) {
            var cells = new Cells(csv);
            rows.writeTo(cells);
            return () -> {
                bytes.writeTo(out);
                guardedCells += cells.guarded;
            };
        }
    }

    @Override
    public List<String> finish() {
        return guardedCells == 0
                ? List.of()
                : List.of(guardedCells + (guardedCells == 1 ? " cell" : " cells")
                        + " that a spreadsheet would run as a formula got a leading '; --raw leaves text as it is");
    }

    private static boolean isFormula(String text) {
        return !text.isEmpty()
                && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                && !DASH_OR_NUMBER.matcher(text).matches();
    }

    private final class Cells implements RowSink {
        private final CsvWriter csv;
        private final @Nullable String[] row = new String[columns.size()];
        private int column;
        private @Nullable StringJoiner list;
        private long guarded;

        Cells(CsvWriter csv) {
            this.csv = csv;
        }

        private void add(String text) {
            if (list == null) {
                row[column++] = text;
            } else {
                list.add(text);
            }
        }

        @Override
        public void addNull() {
            if (list != null) {
                list.add("-");
            } else {
                // A lone empty field would be a blank line, which most readers skip.
                row[column++] = row.length == 1 ? "" : null;
            }
        }

        @Override
        public void addInteger(int value) {
            add(Integer.toString(value));
        }

        @Override
        public void addLong(long value) {
            add(Long.toString(value));
        }

        @Override
        public void addThousandths(long value) {
            add(Decimals.format(value));
        }

        @Override
        public void addDate(int epochDay) {
            add(LocalDate.ofEpochDay(epochDay).toString());
        }

        @Override
        public void addBytes(byte[] value) {
            String text = new String(value, UTF_8);
            if (!isRaw && isFormula(text) && columns.get(column).isUsersText()) {
                guarded++;
                text = "'" + text;
            }
            add(text);
        }

        @Override
        public void startList() {
            list = new StringJoiner(" ");
        }

        @Override
        public void endList() {
            row[column++] = String.valueOf(list);
            list = null;
        }

        @Override
        public void endRow() {
            csv.writeRecord(row);
            column = 0;
        }
    }
}
