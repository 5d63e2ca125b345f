package io.plykit.chess.search.rows;

import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.filter.FilterException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which rows each game gives, and their columns. It is immutable. */
public final class RowLayout {
    /** What may be asked of a table, besides its columns and its range of plies. */
    public enum Option {
        /** Only the move that was played where the position filters first hold. */
        AT_MATCH,
        /** Only the first row of each position. */
        DISTINCT,
        /** A byte that does not fit the charset becomes U+FFFD. */
        LOSSY,
        /** The same, only in the column {@code pgn}. */
        LOSSY_PGN
    }

    private final boolean perPly;
    private final List<TableColumn> columns;
    private final Set<Field> fields = EnumSet.noneOf(Field.class);
    private final Set<Field.Need> needs = EnumSet.noneOf(Field.Need.class);
    private final @Nullable Ranges plyRange;
    private final Set<Option> options;
    private final boolean atMatch;

    private RowLayout(boolean perPly, List<TableColumn> columns, @Nullable Ranges plyRange, Set<Option> options) {
        this.perPly = perPly;
        this.columns = columns;
        this.plyRange = plyRange;
        this.options = options;
        atMatch = has(Option.AT_MATCH);
        for (TableColumn column : columns) {
            fields.add(column.field());
            needs.add(column.field().need);
        }
        if (has(Option.DISTINCT)) {
            needs.add(Field.Need.MOVES);
        }
    }

    /** A row for each ply, or else for each game. */
    public static RowLayout withDefaultColumns(boolean perPly) {
        return new RowLayout(perPly, List.of(), null, Set.of()).withColumns(defaultColumns(perPly));
    }

    private static List<String> defaultColumns(boolean perPly) {
        return perPly ? TableColumn.OF_A_PLY : TableColumn.OF_A_GAME;
    }

    boolean hasDefaultColumns() {
        return columns.stream().map(TableColumn::name).toList().equals(defaultColumns(perPly));
    }

    /** The same rows with these columns. It refuses a name that is no column of such a row, or comes twice. */
    public RowLayout withColumns(List<String> names) {
        var seen = new HashSet<String>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException("the column '" + name + "' is named twice");
            }
        }
        return new RowLayout(
                perPly,
                names.stream().map(name -> TableColumn.named(name, perPly)).toList(),
                plyRange,
                options);
    }

    /** Keeps only the rows whose {@code ply} is in a range such as {@code 10..40}. */
    public RowLayout withPlyRange(String range) {
        requirePlyRows("ply-range");
        try {
            return new RowLayout(perPly, columns, Ranges.ofNumbers(range.strip()), options);
        } catch (IllegalArgumentException e) {
            throw new FilterException("ply-range", "takes a range such as 10..40: " + e.getMessage());
        }
    }

    public RowLayout with(Option option) {
        if (option == Option.AT_MATCH || option == Option.DISTINCT) {
            requirePlyRows(option == Option.AT_MATCH ? "at-match" : "distinct");
        }
        Set<Option> more = EnumSet.of(option);
        more.addAll(options);
        return new RowLayout(perPly, columns, plyRange, more);
    }

    private void requirePlyRows(String flag) {
        if (!perPly) {
            throw new FilterException(flag, "chooses among the plies of a game, so it needs --per ply");
        }
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public boolean isPerPly() {
        return perPly;
    }

    public List<TableColumn> columns() {
        return columns;
    }

    public boolean has(Field field) {
        return fields.contains(field);
    }

    boolean needs(Field.Need need) {
        return needs.contains(need);
    }

    boolean needsMainLine() {
        return perPly || needs.stream().anyMatch(Field.Need::isOfMainLine);
    }

    /** Whether a ply has a row, in a game whose position filters first hold at {@code matchPly}. Such plies are adjacent. */
    boolean keeps(int ply, int matchPly) {
        return (!atMatch || ply == matchPly) && (plyRange == null || plyRange.contains(ply));
    }
}
