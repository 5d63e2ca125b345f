package io.plykit.chess.search.where;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The named expressions of {@code motifs.txt}. There, each has a line {@code # what it finds} and then a line
 * {@code name = expression}, which goes on in any indented lines.
 */
public final class Motifs {
    /** What one name stands for. */
    public record Definition(String description, String expression) {}

    private static final String TEXT = read();
    private static final Map<String, Definition> ALL = definitions();

    private Motifs() {}

    private static String read() {
        try (InputStream in = Objects.requireNonNull(Motifs.class.getResourceAsStream("motifs.txt"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Definition> definitions() {
        var all = new LinkedHashMap<String, Definition>();
        String description = "";
        for (String line : TEXT.replace("\n    ", " ").split("\n", -1)) {
            if (line.startsWith("#")) {
                description = line.substring(1).strip();
            } else if (!line.isEmpty()) {
                String[] parts = line.split(" = ", 2);
                all.put(parts[0], new Definition(description, parts[1]));
            }
        }
        return Collections.unmodifiableMap(all);
    }

    /** The shipped file. */
    public static String text() {
        return TEXT;
    }

    /** By name, in the file's order. */
    public static Map<String, Definition> all() {
        return ALL;
    }

    static @Nullable String expressionOf(String name) {
        Definition definition = ALL.get(name);
        return definition == null ? null : definition.expression;
    }
}
