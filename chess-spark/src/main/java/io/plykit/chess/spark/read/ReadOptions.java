package io.plykit.chess.spark.read;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.Table;
import io.plykit.chess.search.filter.Flag;
import io.plykit.chess.search.table.Column;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The options of a read. They travel to the tasks as text, from which each builds the same filters and columns. */
public final class ReadOptions implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final Set<String> OWN =
            Set.of("path", "paths", "per", "columns", "encoding", "lossy", "ply-range", "at-match");

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> filters = new TreeMap<>();

    /** What is in the file that a filter names. The driver reads it, since the executors may not see it. */
    private final Map<String, byte[]> filesOfFilters = new HashMap<>();

    /**
     * A name with a dot is a setting of Hadoop's. Any other must be known, since a mistyped filter would keep all games.
     *
     * @throws IllegalArgumentException if an option is unknown, or is a filter that compares games
     */
    public ReadOptions(Map<String, String> options, Configuration hadoop) throws IOException {
        for (Map.Entry<String, String> option : options.entrySet()) {
            String name = option.getKey().toLowerCase(Locale.ROOT);
            if (OWN.contains(name)) {
                own.put(name, option.getValue());
            } else if (!name.contains(".")) {
                addFilter(name, option.getValue(), hadoop);
            }
        }
    }

    private void addFilter(String name, String value, Configuration hadoop) throws IOException {
        Flag flag = Flag.named(name).orElse(null);
        if (flag == null && !name.equals("distinct")) {
            throw new IllegalArgumentException("plyz has no option '" + name + "' for reading; it takes per, columns,"
                    + " encoding, lossy, ply-range, at-match, and the filters of plykit find, such as white-elo");
        } else if (flag == null || !flag.judgesOneGame()) {
            throw new IllegalArgumentException("'" + name + "' chooses among all games, so it is no option of plyz;"
                    + " use Spark's dropDuplicates, sample, orderBy or limit");
        } else if (flag.readsFile()) {
            var path = new Path(value);
            try (InputStream in = path.getFileSystem(hadoop).open(path)) {
                filesOfFilters.put(name, in.readAllBytes());
            }
        }
        filters.put(name, value);
    }

    Query query() {
        Query query = Query.all();
        for (Map.Entry<String, String> filter : filters.entrySet()) {
            byte[] file = filesOfFilters.get(filter.getKey());
            try {
                query = file == null
                        ? query.with(filter.getKey(), filter.getValue())
                        : query.withFile(filter.getKey(), filter.getValue(), new ByteArrayInputStream(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
        }
        return query.check();
    }

    /** Whether a filter reads a file, which may list games by the names of their files. */
    boolean readsAFile() {
        return !filesOfFilters.isEmpty();
    }

    /** A search of these sources on the caller's thread, in the encoding of the options. */
    Search searchIn(GameSource... sources) {
        String encoding = own.getOrDefault("encoding", "UTF-8").strip();
        try {
            return Search.in(sources).withThreads(1).withEncoding(Charset.forName(encoding));
        } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
            throw new IllegalArgumentException(
                    "the option 'encoding' is a name such as windows-1252, not '" + encoding + "'", e);
        }
    }

    /** Whether each game of the files has one row. */
    public boolean showsEachGame() {
        return filters.isEmpty() && !isPerPly();
    }

    /** The columns that the options give, and those of the folders. It checks all the options. */
    public StructType schema(FolderColumns folders) {
        searchIn();
        List<String> names = columns(folders);
        StructType ofGames = SparkRows.schemaOf(
                table(names.stream().filter(name -> !isOfFolders(name, folders)).toList())
                        .check(query()));
        StructType usual = SparkRows.schemaOf(table(usualColumns()));
        var schema = new StructType();
        for (String name : names) {
            DataType preferred =
                    usual.getFieldIndex(name).isDefined() ? usual.apply(name).dataType() : DataTypes.IntegerType;
            schema = isOfFolders(name, folders)
                    ? schema.add(name, folders.typeOf(name, preferred))
                    : schema.add(ofGames.apply(name));
        }
        return schema;
    }

    private List<String> columns(FolderColumns folders) {
        String listed = own.get("columns");
        if (listed != null) {
            return Table.namesIn(listed);
        }
        var names = new ArrayList<>(usualColumns());
        folders.names().stream()
                .filter(name -> usualColumns().stream().noneMatch(name::equalsIgnoreCase))
                .forEach(names::add);
        return names;
    }

    private List<String> usualColumns() {
        var names = new ArrayList<>(
                defaultTable().columns().stream().map(Column::name).toList());
        names.addAll(isPerPly() ? List.of() : List.of("pgn", "bytes"));
        return names;
    }

    /** Whether a column is read from the names of folders. One such as {@code elo=2000} says nothing of a ply's mover. */
    boolean isOfFolders(String column, FolderColumns folders) {
        boolean isOfAPly = isPerPly()
                && Character.isLowerCase(column.charAt(0))
                && usualColumns().contains(column);
        return folders.has(column) && !isOfAPly;
    }

    /** A user's own schema may choose the columns, but not their types. */
    public void requireColumns(List<StructField> given) {
        StructType right = SparkRows.schemaOf(
                table(given.stream().map(StructField::name).toList()).check(query()));
        for (StructField field : given) {
            DataType type = right.apply(field.name()).dataType();
            if (!DataType.equalsIgnoreNullability(type, field.dataType())) {
                throw new IllegalArgumentException("the column '" + field.name() + "' is " + type.sql() + ", not "
                        + field.dataType().sql());
            }
        }
    }

    /** Whether games have a column of this name and type. */
    boolean isOfGames(StructField column) {
        try {
            return SparkRows.schemaOf(table(List.of(column.name())))
                    .fields()[0]
                    .dataType()
                    .equals(column.dataType());
        } catch (IllegalArgumentException noSuchColumn) {
            return false;
        }
    }

    /** The rows that the options give, with these columns. */
    Table table(List<String> columns) {
        Table table = defaultTable().withColumns(columns);
        String plyRange = own.get("ply-range");
        table = plyRange == null ? table : table.withPlyRange(plyRange);
        table = isOn("at-match") ? table.withOnlyPlyAtMatch() : table;
        return isOn("lossy") ? table.withLossyText() : table;
    }

    private Table defaultTable() {
        return isPerPly() ? Table.ofPlies() : Table.ofGames();
    }

    boolean isPerPly() {
        return isSecondChoice("per", "game", "ply");
    }

    private boolean isOn(String option) {
        return "".equals(own.get(option)) || isSecondChoice(option, "false", "true");
    }

    private boolean isSecondChoice(String option, String usual, String second) {
        String value = own.getOrDefault(option, usual).strip();
        if (!value.equalsIgnoreCase(usual) && !value.equalsIgnoreCase(second)) {
            throw new IllegalArgumentException(
                    "the option '" + option + "' is " + usual + " or " + second + ", not '" + value + "'");
        }
        return value.equalsIgnoreCase(second);
    }
}
