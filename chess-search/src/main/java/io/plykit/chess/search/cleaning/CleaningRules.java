package io.plykit.chess.search.cleaning;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is to be done to each game.
 *
 * @param keptTags the names of the tags to keep, or null for all
 */
public record CleaningRules(
        Set<Annotation> stripped, @Nullable List<String> keptTags, int maxPlies, boolean addsOpening, boolean tidies) {
    /** What can be stripped, under its name in {@code --strip}. */
    public enum Annotation {
        COMMENTS,
        VARIATIONS,
        GLYPHS,
        CLOCKS,
        EVALS
    }

    public static final CleaningRules NONE = new CleaningRules(Set.of(), null, Integer.MAX_VALUE, false, false);

    boolean strips(Annotation kind) {
        return stripped.contains(kind);
    }
}
