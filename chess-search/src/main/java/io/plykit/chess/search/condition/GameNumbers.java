package io.plykit.chess.search.condition;

import io.plykit.chess.search.filter.FilterException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The game has one of some numbers in its file.
 *
 * @param byFile the numbers by each file's {@link #identity}, or under {@link #ANY_FILE}
 * @param table the name of the table that listed them, or null if they were typed
 */
public record GameNumbers(
        Map<String, Ranges> byFile, @Nullable String table) implements Node {
    public static final String ANY_FILE = "";

    public GameNumbers(Ranges inEveryFile) {
        this(Map.of(ANY_FILE, inEveryFile), null);
    }

    /** The same for all the names of one file, among them Hadoop's {@code file:/…}. */
    public static String identity(String file) {
        try {
            return Path.of(file.startsWith("file:/") ? file.substring("file:".length()) : file)
                    .toRealPath()
                    .toString();
        } catch (IOException | InvalidPathException noLocalFile) {
            return file;
        }
    }

    public Ranges in(String file) {
        Ranges everywhere = byFile.get(ANY_FILE);
        return everywhere != null ? everywhere : byFile.getOrDefault(identity(file), Ranges.NONE);
    }

    /** Refuses a table whose numbers may not be those of these files, since they would then choose other games. */
    public void requireFits(List<String> files) {
        if (table == null || byFile.isEmpty()) {
            return;
        } else if (byFile.containsKey(ANY_FILE) && files.size() > 1) {
            throw new FilterException(
                    "games-from",
                    table + " does not say which of the " + files.size() + " inputs its numbers belong to;"
                            + " give it the columns file and game, as find --list prints them");
        } else if (!byFile.containsKey(ANY_FILE)
                && files.stream().map(GameNumbers::identity).noneMatch(byFile::containsKey)) {
            throw new FilterException(
                    "games-from",
                    table + " lists games of " + byFile.keySet().iterator().next() + ", which is no input here;"
                            + " without its column file, the numbers would apply to a single input");
        }
    }
}
