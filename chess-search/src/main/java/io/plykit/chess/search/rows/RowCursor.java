package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.ValueType;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the rows of some games, one by one, and gives their cells to a sink. It belongs to one thread. */
public final class RowCursor {
    private static final byte[] WHITE = "white".getBytes(US_ASCII);
    private static final byte[] BLACK = "black".getBytes(US_ASCII);

    /**
     * Gives the sink one column's cell of a row. Each column has its own, since one method for all is so large that the
     * JIT takes seconds over it, and again whenever a first clock or evaluation turns up.
     */
    private interface Cell {
        void write(GameRows rows, int ply) throws IOException;
    }

    /** Gives the sink a fact of a readable game, as a cell or as an item of a list. */
    private interface Fact {
        void write(LineFacts line, int ply) throws IOException;
    }

    private final Cell[] cells;
    private final RowSink sink;
    private final Replay replay = new Replay();
    private Iterator<GameRows> games = Collections.emptyIterator();
    private @Nullable GameRows game;
    private int nextPly;

    public RowCursor(RowLayout table, RowSink sink) {
        this.sink = sink;
        cells = new Cell[table.columns().size()];
        Arrays.setAll(cells, index -> cellOf(table.columns().get(index), index));
    }

    /** Gives the sink all the rows of these games. */
    public void writeAll(List<GameRows> all) throws IOException {
        moveTo(all);
        for (boolean hasWritten = true; hasWritten; ) {
            hasWritten = writeNext();
        }
    }

    /** Goes to the first row of these games, whose facts were read for the same table. */
    public void moveTo(List<GameRows> next) {
        games = next.iterator();
        game = null;
    }

    /** Gives the sink the next row, and returns whether there was one. */
    public boolean writeNext() throws IOException {
        while (game == null || nextPly == game.endPly) {
            if (!games.hasNext()) {
                return false;
            }
            game = games.next();
            nextPly = game.firstPly;
        }
        for (Cell cell : cells) {
            cell.write(game, nextPly);
        }
        nextPly++;
        sink.endRow();
        return true;
    }

    private Cell cellOf(TableColumn column, int index) {
        if (column.field() == Field.GAME) {
            return (rows, ply) -> sink.addLong(rows.number);
        } else if (!column.field().need.isOfMainLine()) {
            return (rows, ply) -> writeValue(rows.values[index], column.type());
        }
        Fact fact = column.isList() ? listOf(factOf(column.field())) : factOf(column.field());
        return (rows, ply) -> {
            if (rows.line == null) {
                sink.addNull();
            } else {
                fact.write(rows.line, ply);
            }
        };
    }

    private Fact listOf(Fact item) {
        return (line, unused) -> {
            sink.startList();
            for (int ply = 0; ply < line.plies; ply++) {
                item.write(line, ply);
            }
            sink.endList();
        };
    }

    private Fact factOf(Field field) {
        return switch (field) {
            case PLIES -> (line, ply) -> sink.addInteger(line.plies);
            case PLY -> (line, ply) -> sink.addInteger(ply);
            case FEN -> (line, ply) -> sink.addBytes(replay.fen(line, ply));
            case LAST_FEN -> (line, ply) -> sink.addBytes(replay.fen(line, line.plies));
            case TURN -> (line, ply) -> sink.addBytes(line.isWhitesMove(ply) ? WHITE : BLACK);
            case ELO -> (line, ply) -> writeValue(line.eloOfMover(ply), ValueType.INTEGER);
            case UCI, UCI_LIST -> (line, ply) -> sink.addBytes(replay.uci(line, ply));
            case SAN, SAN_LIST -> (line, ply) -> sink.addBytes(replay.san(line, ply));
            case CP_BEFORE -> (line, ply) -> writeEvaluation(line.evaluationAfter(ply - 1), false);
            case MATE_BEFORE -> (line, ply) -> writeEvaluation(line.evaluationAfter(ply - 1), true);
            case CP_AFTER, CP_LIST -> (line, ply) -> writeEvaluation(line.evaluationAfter(ply), false);
            case MATE_AFTER, MATE_LIST -> (line, ply) -> writeEvaluation(line.evaluationAfter(ply), true);
            case CLOCK_BEFORE -> (line, ply) -> writeThousandths(line.clockBefore(ply));
            case CLOCK_AFTER, CLOCK_LIST -> (line, ply) -> writeThousandths(line.clockAfter(ply));
            case SPENT -> (line, ply) -> writeThousandths(line.timeSpent(ply));
            case DEPTH -> (line, ply) -> writeValue(line.depth(ply), ValueType.INTEGER);
            case LOSS -> (line, ply) -> writeThousandths(line.loss(ply));
            case COMMENT -> (line, ply) -> writeValue(line.comment(ply), ValueType.TEXT);
            case GLYPHS -> (line, ply) -> writeValue(line.glyphs(ply), ValueType.TEXT);
            default -> throw new IllegalArgumentException(field + " is no fact of the main line");
        };
    }

    private void writeValue(@Nullable Object value, ValueType type) throws IOException {
        if (value == null) {
            sink.addNull();
        } else if (value instanceof byte[] bytes) {
            sink.addBytes(bytes);
        } else if (type == ValueType.DATE) {
            sink.addDate((Integer) value);
        } else {
            sink.addInteger((Integer) value);
        }
    }

    /** An evaluation is either moves to mate or centipawns, and is null in the column of the other kind. */
    private void writeEvaluation(int evaluation, boolean asMate) throws IOException {
        if (evaluation == Evaluations.NONE || Evaluations.isMate(evaluation) != asMate) {
            sink.addNull();
        } else {
            sink.addInteger(Evaluations.amount(evaluation));
        }
    }

    private void writeThousandths(long thousandths) throws IOException {
        if (thousandths == LineFacts.UNKNOWN) {
            sink.addNull();
        } else {
            sink.addThousandths(thousandths);
        }
    }
}
