package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/**
 * How the games' text becomes the UTF-8 of a cell.
 *
 * @param isLossy whether a byte that does not fit the charset becomes U+FFFD, and is only noted; otherwise it is an error
 */
record Decoding(Charset charset, boolean isLossy) {
    /** A part of a match's text, as UTF-8. */
    byte[] toUtf8(byte[] text, int from, int to, Matches matches, int match) throws IOException {
        String decoded = new String(text, from, to - from, charset);
        if (decoded.indexOf('\uFFFD') >= 0) {
            try {
                charset.newDecoder().decode(ByteBuffer.wrap(text, from, to - from));
            } catch (CharacterCodingException e) {
                reportMisfit(matches, match);
            }
        }
        return decoded.getBytes(UTF_8);
    }

    /** A match has a byte that does not fit the charset. */
    void reportMisfit(Matches matches, int match) throws IOException {
        if (!isLossy) {
            throw new IOException(Diagnostics.undecodable(matches.file(match), matches.number(match), charset)
                    + "\n--lossy writes U+FFFD for such bytes instead.");
        }
        matches.diagnostics().noteUndecodable(matches.file(match), matches.number(match));
    }
}
