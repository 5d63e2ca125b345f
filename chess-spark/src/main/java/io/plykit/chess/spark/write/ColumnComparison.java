package io.plykit.chess.spark.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Checks that a row's {@code pgn} is still the text of the game in its {@code bytes}. A write cannot know in which
 * encoding the row was read, so any will do. It belongs to one thread.
 */
final class ColumnComparison {
    /** A query has changed one of the two columns, and a write of the other would lose that change. */
    static final class Mismatch extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        Mismatch() {
            super("the query changes 'pgn' or 'bytes', so they are not the same game; select the one that you mean");
        }
    }

    /** The encoding of the last row that was not UTF-8. */
    private Charset likely = UTF_8;

    void requireSameGame(byte[] pgn, byte[] bytes) throws IOException {
        if (Arrays.equals(pgn, bytes)) {
            return;
        }
        String text = new String(pgn, UTF_8);
        if (readsAs(text, bytes, likely)) {
            return;
        }
        byte[] game = withoutTextAfterGame(bytes);
        if (readsAs(text, game, likely)) {
            return;
        }
        likely = Charset.availableCharsets().values().stream()
                .filter(charset -> readsAs(text, game, charset) && keepsAscii(charset))
                .findFirst()
                .orElseThrow(Mismatch::new);
    }

    private static byte[] withoutTextAfterGame(byte[] bytes) throws IOException {
        try (var reader = new PgnReader(new ByteArrayInputStream(bytes))) {
            if (!reader.next() || reader.offset() > 0) {
                return bytes;
            }
            byte[] game = reader.text();
            return reader.next() ? bytes : game;
        }
    }

    private static boolean readsAs(String text, byte[] bytes, Charset charset) {
        return text.equals(new String(bytes, charset));
    }

    /** No PGN is read in an encoding that has other signs for ASCII's bytes. */
    private static boolean keepsAscii(Charset charset) {
        return IntStream.range(' ', 127).allMatch(c -> readsAs(Character.toString(c), new byte[] {(byte) c}, charset));
    }
}
