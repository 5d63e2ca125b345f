package io.plykit.chess.archive.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.charset.Charset;

/** PGN's moves and brackets are read as bytes, so only some encodings can be read without converting the file. */
public final class Encodings {
    private static final String SAMPLE = "[e4]";

    private Encodings() {}

    public static boolean agreesWithAscii(Charset encoding) {
        return new String(SAMPLE.getBytes(US_ASCII), encoding).equals(SAMPLE);
    }

    /**
     * Returns the encoding.
     *
     * @throws IllegalArgumentException unless PGN can be read in the encoding
     */
    public static Charset requireReadable(Charset encoding) {
        if (!agreesWithAscii(encoding)) {
            throw new IllegalArgumentException("PGN cannot be read in " + encoding
                    + ": convert the file to UTF-8 first, as 'plykit pack --from-encoding " + encoding + "' does");
        }
        return encoding;
    }
}
