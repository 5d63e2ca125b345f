package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.times.TimeControls;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Takes what a table's rows are made from out of a batch, and decodes nothing else. Any number of threads may use it. */
public final class FactReader {
    /**
     * What was taken from one batch.
     *
     * @param games those of the matches that have rows
     * @param unreadable how many of the matches were found to be unreadable, which takes a table that needs moves
     */
    public record Facts(List<GameRows> games, int unreadable) {}

    /** Gives the value that a column has in all the rows of a match. */
    private interface GameValue {
        @Nullable
        Object of(int match) throws IOException;
    }

    private final RowLayout table;
    private final Decoding decoding;
    private final Decoding ofPgn;
    private final List<GameSource> sources;

    /** It reads the matches of a scan that has not yet begun. */
    public FactReader(RowLayout table, Scan scan) {
        this.table = table;
        decoding = new Decoding(scan.charset(), table.has(RowLayout.Option.LOSSY));
        ofPgn = table.has(RowLayout.Option.LOSSY_PGN) ? new Decoding(scan.charset(), true) : decoding;
        sources = scan.sources();
        if (table.has(Field.BYTES)) {
            scan.keepTextAfterGames();
        }
    }

    public Facts read(Matches matches) throws IOException {
        var texts = new TextReader(matches, decoding, sources);
        var columns = new GameValue[table.columns().size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = gameValue(table.columns().get(i), matches, texts);
        }
        LineReader lines = table.needsMainLine() ? new LineReader(table, matches, decoding) : null;
        var games = new ArrayList<GameRows>(matches.size());
        int unreadable = 0;
        for (int match = 0; match < matches.size(); match++) {
            LineFacts line = lines == null ? null : lines.read(match);
            unreadable += lines != null && line == null ? 1 : 0;
            if (!table.isPerPly()) {
                games.add(new GameRows(matches.number(match), values(columns, match), line, 0, 1));
            } else if (line != null) {
                int first = skipPlies(0, line.plies, matches.ply(match), false);
                int end = skipPlies(first, line.plies, matches.ply(match), true);
                if (first < end) {
                    games.add(new GameRows(matches.number(match), values(columns, match), line, first, end));
                }
            }
        }
        return new Facts(games, unreadable);
    }

    /** Passes over the plies that have rows, or else those that have none, and returns the next. */
    private int skipPlies(int from, int plies, int matchPly, boolean withRows) {
        int ply = from;
        while (ply < plies && table.keeps(ply, matchPly) == withRows) {
            ply++;
        }
        return ply;
    }

    private GameValue gameValue(TableColumn column, Matches matches, TextReader texts) throws IOException {
        return switch (column.field()) {
            case FILE -> fileNames(matches);
            case TAG -> {
                TagValues<?> values = TagValues.of(column, matches, decoding);
                yield match -> values.cell(match, column.name());
            }
            case RESULT -> spelled(match -> matches.batch().result(matches.game(match)));
            case OPENING -> spelled(match -> opening(matches, match, OpeningTable.shipped()::name));
            case ECO -> spelled(match -> opening(matches, match, OpeningTable.shipped()::eco));
            case SPEED -> speeds(matches);
            case MOVETEXT -> texts::movetext;
            case PGN -> match -> texts.pgn(match, ofPgn);
            case BYTES -> texts::bytes;
            default -> match -> null;
        };
    }

    /** The text of a value that has few kinds, in UTF-8. */
    private static GameValue spelled(GameValue value) {
        var spellings = new HashMap<Object, byte[]>();
        return match -> {
            Object kind = value.of(match);
            return kind == null
                    ? null
                    : spellings.computeIfAbsent(
                            kind, unspelled -> kind.toString().getBytes(UTF_8));
        };
    }

    private static @Nullable String opening(Matches matches, int match, IntFunction<String> part) throws IOException {
        int opening = matches.batch().opening(matches.game(match));
        return opening == OpeningTable.NONE ? null : part.apply(opening);
    }

    private static GameValue speeds(Matches matches) throws IOException {
        var controls = new TimeControls(matches.batch());
        return spelled(match -> {
            Speed speed = controls.speed(matches.game(match));
            if (speed == null) {
                TagValues.noteIfLost(matches, match, matches.batch().tag("TimeControl"), Field.SPEED.columnName);
            }
            return speed;
        });
    }

    private static GameValue fileNames(Matches matches) {
        return new GameValue() {
            private String name = "";
            private byte[] utf8 = {};

            @Override
            public Object of(int match) {
                if (!matches.file(match).equals(name)) {
                    name = matches.file(match);
                    utf8 = name.getBytes(UTF_8);
                }
                return utf8;
            }
        };
    }

    private static @Nullable Object[] values(GameValue[] columns, int match) throws IOException {
        @Nullable Object[] values = new Object[columns.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = columns[i].of(match);
        }
        return values;
    }
}
