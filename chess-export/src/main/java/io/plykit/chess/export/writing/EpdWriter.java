package io.plykit.chess.export.writing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;

/**
 * Writes EPD: a position, the move that was played, the evaluation for the side to move, and the game's result.
 *
 * <pre>
 * rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - sm c5; ce -18; c9 "1-0";
 * </pre>
 */
public final class EpdWriter implements RowWriter {
    /** The columns that a line is made of, when a row is a ply, and when it is a game's last position. */
    public static final List<String> OF_A_PLY = List.of("fen", "san", "cp_before", "mate_before", "Result");

    public static final List<String> OF_A_GAME = List.of("fen", "Result");

    /** EPD counts a mate as this, less the plies until it, and takes all that is past {@link #MOST_CENTIPAWNS} for one. */
    private static final int MATE = 32767;

    private static final int MOST_CENTIPAWNS = 32000;
    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2");

    private final List<Column> columns;
    private final OutputStream out;

    public EpdWriter(Table table, OutputStream out) {
        columns = table.columns();
        this.out = out;
    }

    @Override
    public long encodedBytes(long rowBytes) {
        // A growing buffer is up to twice as large as its contents.
        return 2 * rowBytes;
    }

    @Override
    public Chunk encode(Rows rows) throws IOException {
        var lines = new Lines();
        rows.writeTo(lines);
        byte[] bytes = lines.text.toString().getBytes(US_ASCII);
        return () -> out.write(bytes);
    }

    @Override
    public List<String> finish() {
        return List.of();
    }

    /** The evaluation of a mate in so many moves, which are negative if the side to move is mated. */
    private static int mateIn(int moves) {
        int mostPlies = MATE - MOST_CENTIPAWNS - 1;
        return moves > 0 ? MATE - Math.min(2 * moves - 1, mostPlies) : Math.min(-2 * moves, mostPlies) - MATE;
    }

    private final class Lines implements RowSink {
        private final StringBuilder text = new StringBuilder();
        private int column;

        /** 1 with White to move and -1 with Black, or 0 in the row of an unreadable game, which has no line. */
        private int side;

        private String nextColumn() {
            return columns.get(column++).name();
        }

        @Override
        public void addBytes(byte[] value) {
            String cell = new String(value, US_ASCII);
            switch (nextColumn()) {
                case "fen" -> {
                    side = cell.charAt(cell.indexOf(' ') + 1) == 'w' ? 1 : -1;
                    int beforeCounters = cell.lastIndexOf(' ', cell.lastIndexOf(' ') - 1);
                    text.append(cell, 0, beforeCounters);
                }
                case "san" -> {
                    if (!cell.equals("--")) {
                        text.append(" sm ").append(cell).append(';');
                    }
                }
                default -> {
                    if (side != 0 && RESULTS.contains(cell)) {
                        text.append(" c9 \"").append(cell).append("\";");
                    }
                }
            }
        }

        @Override
        public void addInteger(int forWhite) {
            int evaluation = nextColumn().equals("mate_before")
                    ? mateIn(side * forWhite)
                    : Math.max(-MOST_CENTIPAWNS, Math.min(side * forWhite, MOST_CENTIPAWNS));
            text.append(" ce ").append(evaluation).append(';');
        }

        @Override
        public void addNull() {
            column++;
        }

        @Override
        public void endRow() {
            text.append(side == 0 ? "" : "\n");
            column = 0;
            side = 0;
        }

        @Override
        public void addLong(long value) {
            throw notInEpd();
        }

        @Override
        public void addThousandths(long value) {
            throw notInEpd();
        }

        @Override
        public void addDate(int epochDay) {
            throw notInEpd();
        }

        @Override
        public void startList() {
            throw notInEpd();
        }

        @Override
        public void endList() {
            throw notInEpd();
        }

        private IllegalStateException notInEpd() {
            return new IllegalStateException("EPD has no column " + nextColumn());
        }
    }
}
