package io.plykit.chess.search.stats;

import io.plykit.chess.search.found.Matches;
import java.io.IOException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A key whose values follow from a number, such as a year or an opening. */
record NumberedKey(Matches matches, Reader reader, IntFunction<String> spelling) implements GroupKey {
    interface Reader {
        /** The number of a game of the batch, or {@link GroupKey#UNKNOWN}. */
        int of(int game, boolean asWhite) throws IOException;
    }

    @Override
    public int number(int match, boolean asWhite) throws IOException {
        return reader.of(matches.game(match), asWhite);
    }

    @Override
    public @Nullable String text(int number, int match, boolean asWhite) {
        return number == UNKNOWN ? null : spelling.apply(number);
    }
}
