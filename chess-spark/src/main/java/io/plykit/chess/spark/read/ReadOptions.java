package io.plykit.chess.spark.read;

import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Flag;
import io.plykit.chess.search.rows.Decoding;
import io.plykit.chess.search.rows.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The options of a read. They travel to the tasks as text, from which each builds the same filters and columns. */
final class ReadOptions implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final Set<String> OWN =
            Set.of("path", "paths", "per", "columns", "encoding", "lossy", "ply-range", "at-match");

    /** What {@code CREATE TABLE} adds to the options that it was given. */
    private static final Set<String> OF_THE_CATALOG = Set.of("owner", "provider", "location", "comment", "external");

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> filters = new TreeMap<>();

    /** What is in the file that a filter names. The driver reads it, since the executors may not see it. */
    private final Map<String, byte[]> filesOfFilters = new HashMap<>();

    /**
     * A name with a dot is a setting of Hadoop's. Any other must be known, since a mistyped filter would keep all games.
     *
     * @throws IllegalArgumentException if an option is unknown, or is a filter that compares games
     */
    ReadOptions(Map<String, String> options, Configuration hadoop) throws IOException {
        for (Map.Entry<String, String> option : options.entrySet()) {
            String name = option.getKey().toLowerCase(Locale.ROOT);
            if (OWN.contains(name)) {
                own.put(name, option.getValue());
            } else if (!name.contains(".") && !OF_THE_CATALOG.contains(name)) {
                addFilter(name, option.getValue(), hadoop);
            }
        }
    }

    private void addFilter(String name, String value, Configuration hadoop) throws IOException {
        Flag flag = Flag.named(name);
        if (flag == null) {
            throw new IllegalArgumentException("plyz has no option '" + name + "' for reading; it takes per, columns,"
                    + " encoding, lossy, ply-range, at-match, and the filters of plykit find, such as white-elo");
        } else if (!flag.judgesOneGame()) {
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

    Criteria criteria() {
        Criteria criteria = Criteria.NONE;
        for (Map.Entry<String, String> filter : filters.entrySet()) {
            byte[] file = filesOfFilters.get(filter.getKey());
            criteria = file == null
                    ? criteria.with(filter.getKey(), filter.getValue())
                    : withFile(criteria, filter.getKey(), file);
        }
        return criteria.check();
    }

    private static Criteria withFile(Criteria criteria, String filter, byte[] contents) {
        try {
            java.nio.file.Path copy = Files.createTempFile("plykit-" + filter, ".txt");
            try {
                return criteria.with(filter, Files.write(copy, contents).toString());
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Decoding decoding() {
        String encoding = own.getOrDefault("encoding", "UTF-8").strip();
        try {
            return new Decoding(Encodings.requireReadable(Charset.forName(encoding)), isOn("lossy"));
        } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
            throw new IllegalArgumentException(
                    "the option 'encoding' is a name such as windows-1252, not '" + encoding + "'", e);
        }
    }

    /** The names of the columns that the options give. */
    List<String> columns() {
        String listed = own.get("columns");
        if (listed != null) {
            return Table.namesIn(listed);
        }
        var names = new ArrayList<>(Table.defaultColumns(isPerPly()));
        names.addAll(isPerPly() ? List.of() : List.of("pgn", "bytes"));
        return names;
    }

    /** The rows that the options give, with these columns. */
    Table table(List<String> columns, Criteria criteria) {
        Table table = Table.of(isPerPly(), columns);
        String plyRange = own.get("ply-range");
        table = plyRange == null ? table : table.withPlyRange(plyRange);
        return isOn("at-match") ? table.atMatchOf(criteria) : table;
    }

    private boolean isPerPly() {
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
