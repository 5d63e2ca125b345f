package io.plykit.chess.search.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an edit has changed, in one block or in all so far. */
public final class Changes {
    /** A game's text before and after. A deleted game has none after. */
    @SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
    public record Example(long game, byte[] before, byte @Nullable [] after) {}

    private static final int MOST_EXAMPLES = 5;

    private final List<Example> examples = new ArrayList<>();
    private long games;
    private long notCleaned;

    void add(long game, byte[] before, byte @Nullable [] after) {
        if (games++ < MOST_EXAMPLES) {
            examples.add(new Example(game, before, after));
        }
    }

    void addNotCleaned(int more) {
        notCleaned += more;
    }

    /** Adds those of a later block. */
    void addAll(Changes later) {
        examples.addAll(later.examples.subList(0, Math.min(later.examples.size(), MOST_EXAMPLES - examples.size())));
        games += later.games;
        notCleaned += later.notCleaned;
    }

    public List<Example> firstExamples() {
        return examples;
    }

    public long games() {
        return games;
    }

    /** The chosen games that were to be cleaned, and are unreadable. */
    public long notCleaned() {
        return notCleaned;
    }
}
