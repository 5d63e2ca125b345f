package io.plykit.chess.archive.batch;

import io.plykit.chess.pgn.syntax.TagText;
import java.io.IOException;
import java.nio.charset.Charset;

/**
 * One tag of a batch's games, as a list of values and each game's place in that list. A filter judges each value once.
 * If none passes it need not ask for {@link #ids}, and so the list rules out the whole batch. The list may also hold
 * values that no game has: in an indexed archive {@code WhiteX} and {@code BlackX} share one.
 */
public interface TagColumn {
    /** The id of a game that lacks the tag. */
    int MISSING = -1;

    /** The column of a tag that none of so many games has. */
    static TagColumn absent(int games) {
        return new DistinctColumn(new DistinctValues(), DistinctColumn.missingIds(games));
    }

    /** How many values there are. Their ids count from 0. */
    int valueCount();

    /** The array that holds every value, as the PGN has it: undecoded, and with its backslashes. Do not change it. */
    byte[] bytes();

    int start(int id);

    int end(int id);

    /** Whether some game lacks the tag. */
    boolean hasMissing();

    /** The id of each game's value, or {@link #MISSING}. Do not change it. */
    int[] ids() throws IOException;

    /** One game's id. If no other is wanted, this may be quicker than {@link #ids}. */
    default int id(int game) throws IOException {
        return ids()[game];
    }

    /** Whether the two have one list of values, so that their ids mean the same. */
    @SuppressWarnings("ArrayEquals")
    default boolean sharesValuesWith(TagColumn other) {
        int last = valueCount() - 1;
        return bytes() == other.bytes()
                && valueCount() == other.valueCount()
                && (last < 0 || (start(0) == other.start(0) && end(last) == other.end(last)));
    }

    /** A value as text. A byte that does not fit the charset reads as U+FFFD. */
    default String value(int id, Charset charset) {
        return TagText.unescape(new String(bytes(), start(id), end(id) - start(id), charset));
    }
}
