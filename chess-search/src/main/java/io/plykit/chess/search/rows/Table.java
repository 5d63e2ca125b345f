package io.plykit.chess.search.rows;

import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.filter.FilterException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which rows each game gives, and their columns. It is immutable. */
public final class Table {
    private final boolean perPly;
    private final List<Column> columns;
    private final Set<Field> fields = EnumSet.noneOf(Field.class);
    private final Set<Field.Need> needs = EnumSet.noneOf(Field.Need.class);
    private final @Nullable Ranges plyRange;
    private final boolean atMatch;

    private Table(boolean perPly, List<Column> columns, @Nullable Ranges plyRange, boolean atMatch) {
        this.perPly = perPly;
        this.columns = columns;
        this.plyRange = plyRange;
        this.atMatch = atMatch;
        for (Column column : columns) {
            fields.add(column.field());
            needs.add(column.field().need);
        }
    }

    /**
     * A table with a row for each ply, or else for each game.
     *
     * @throws IllegalArgumentException if a name is no column of such a row, or comes twice
     */
    public static Table of(boolean perPly, List<String> names) {
        var seen = new HashSet<String>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException("the column '" + name + "' is named twice");
            }
        }
        return new Table(
                perPly, names.stream().map(name -> Column.named(name, perPly)).toList(), null, false);
    }

    public static List<String> defaultColumns(boolean perPly) {
        return perPly ? Column.OF_A_PLY : Column.OF_A_GAME;
    }

    /** The names in a list such as {@code White, Black}. */
    public static List<String> namesIn(String list) {
        return List.of(list.strip().split("\\s*,\\s*", -1));
    }

    /** Keeps only the rows whose {@code ply} is in a range such as {@code 10..40}. */
    public Table withPlyRange(String range) {
        requirePlyRows("ply-range");
        try {
            return new Table(perPly, columns, Ranges.ofNumbers(range.strip()), atMatch);
        } catch (IllegalArgumentException e) {
            throw new FilterException("ply-range", "takes a range such as 10..40: " + e.getMessage());
        }
    }

    /** Keeps only the move that was played where the position filters first hold, if the query has any. */
    public Table atMatch(boolean queryGivesPlies) {
        requirePlyRows("at-match");
        if (!queryGivesPlies) {
            throw new FilterException("at-match", "needs --fen, --moves, --pieces, --material or --where");
        }
        return new Table(perPly, columns, plyRange, true);
    }

    private void requirePlyRows(String flag) {
        if (!perPly) {
            throw new FilterException(flag, "chooses among the plies of a game, so it needs --per ply");
        }
    }

    /** The same rows, with only these columns. */
    public Table withColumns(List<String> names) {
        return new Table(perPly, of(perPly, names).columns, plyRange, atMatch);
    }

    public boolean isPerPly() {
        return perPly;
    }

    public List<Column> columns() {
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
