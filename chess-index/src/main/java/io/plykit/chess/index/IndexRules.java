package io.plykit.chess.index;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import java.io.IOException;
import java.util.List;

/**
 * How facts are read from games. The index only stores them: the module that searches reads them, with the same code as
 * when it scans.
 */
public interface IndexRules {
    /** Changes whenever any of the other methods could answer otherwise. An index of another version is not used. */
    int version();

    /** For each column of text, the tags that share its list of values. */
    List<List<String>> textColumns();

    /** Hashes by which a value of a column of text can be looked up. */
    int[] wordHashes(int column, byte[] value, int from, int to);

    /** How many columns of numbers there are. */
    int numberColumns();

    /** Starts on the games of one block. */
    Facts factsOf(Batch batch) throws IOException;

    /** Reads the facts of one block's games, which are asked for in order. */
    interface Facts {
        /** Sets the game's number in each column, negative where it is unknown. The line stands at its start. */
        void readNumbers(int game, MainLine line, int[] numbers) throws IOException;

        /** A hash that all copies of the game have. The line stands at its start. */
        int duplicateKey(int game, MainLine line) throws IOException;
    }
}
