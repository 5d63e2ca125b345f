package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.syntax.Evaluations;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the rows of some games, one by one, and gives their cells to a sink. It belongs to one thread. */
public final class RowCursor {
    private static final byte[] WHITE = "white".getBytes(US_ASCII);
    private static final byte[] BLACK = "black".getBytes(US_ASCII);

    private final Column[] columns;
    private final RowSink sink;
    private final Replay replay = new Replay();
    private Iterator<GameRows> games = Collections.emptyIterator();
    private @Nullable GameRows game;
    private int nextPly;

    public RowCursor(Table table, RowSink sink) {
        this.columns = table.columns().toArray(new Column[0]);
        this.sink = sink;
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
        for (int column = 0; column < columns.length; column++) {
            writeCell(game, nextPly, column);
        }
        nextPly++;
        sink.endRow();
        return true;
    }

    private void writeCell(GameRows rows, int ply, int index) throws IOException {
        Field field = columns[index].field();
        LineFacts line = rows.line;
        if (field == Field.GAME) {
            sink.addLong(rows.number);
        } else if (!field.need.isOfMainLine()) {
            writeValue(rows.values[index], columns[index].type());
        } else if (line == null) {
            sink.addNull();
        } else if (field.isList()) {
            sink.startList();
            for (int item = 0; item < line.plies; item++) {
                writeOfLine(field, line, item);
            }
            sink.endList();
        } else {
            writeOfLine(field, line, ply);
        }
    }

    private void writeOfLine(Field field, LineFacts line, int ply) throws IOException {
        switch (field) {
            case PLIES -> sink.addInteger(line.plies);
            case PLY -> sink.addInteger(ply);
            case FEN -> sink.addBytes(replay.fen(line, ply));
            case LAST_FEN -> sink.addBytes(replay.fen(line, line.plies));
            case TURN -> sink.addBytes(line.isWhitesMove(ply) ? WHITE : BLACK);
            case ELO -> writeValue(line.eloOfMover(ply), ValueType.INTEGER);
            case UCI, UCI_LIST -> sink.addBytes(replay.uci(line, ply));
            case SAN, SAN_LIST -> sink.addBytes(replay.san(line, ply));
            case CP_BEFORE -> writeEvaluation(line.evaluationAfter(ply - 1), false);
            case MATE_BEFORE -> writeEvaluation(line.evaluationAfter(ply - 1), true);
            case CP_AFTER, CP_LIST -> writeEvaluation(line.evaluationAfter(ply), false);
            case MATE_AFTER, MATE_LIST -> writeEvaluation(line.evaluationAfter(ply), true);
            case CLOCK_BEFORE -> writeTime(line.clockBefore(ply));
            case CLOCK_AFTER, CLOCK_LIST -> writeTime(line.clockAfter(ply));
            case SPENT -> writeTime(line.timeSpent(ply));
            default -> throw new IllegalArgumentException(field + " is no fact of the main line");
        }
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

    private void writeTime(long millis) throws IOException {
        if (millis == LineFacts.UNKNOWN_TIME) {
            sink.addNull();
        } else {
            sink.addSeconds(millis);
        }
    }
}
