package io.plykit.chess.search.tags;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A batch that has some tags as numbers already. */
public interface StoredNumbers {
    /** Gives each game's number as {@link TagNumbers} would read it from a tag, or is null if it must be read. */
    @Nullable
    IntUnaryOperator numbersOf(String tag);
}
