package io.plykit.chess.search.tags;

import io.plykit.chess.archive.batch.TagColumn;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Tells a U+FFFD that a file really has from one that stands for a byte in another encoding. */
public final class TagDecoding {
    private TagDecoding() {}

    /** Whether a value, which {@link TagColumn#value} gave as this text, has a byte that does not fit the charset. */
    public static boolean isLossy(TagColumn column, int id, String value, Charset charset) {
        if (value.indexOf('\uFFFD') < 0) {
            return false;
        }
        try {
            charset.newDecoder()
                    .decode(ByteBuffer.wrap(column.bytes(), column.start(id), column.end(id) - column.start(id)));
            return false;
        } catch (CharacterCodingException e) {
            return true;
        }
    }
}
