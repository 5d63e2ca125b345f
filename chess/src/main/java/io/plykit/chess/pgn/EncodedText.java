package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/**
 * A tag's value or a comment. It stays bytes until it is asked for, so a game in the wrong encoding still gives its
 * moves.
 */
final class EncodedText {
    final byte[] bytes;
    private final Charset charset;

    EncodedText(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
    }

    EncodedText(String text) {
        this(text.getBytes(UTF_8), UTF_8);
    }

    String decode() {
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new UncheckedIOException("the text is not " + charset.name(), e);
        }
    }

    static List<String> decode(List<EncodedText> comments) {
        return comments.stream().map(comment -> comment.decode().strip()).toList();
    }

    static void handOver(List<EncodedText> comments, GameVisitor visitor) {
        for (String comment : decode(comments)) {
            byte[] text = comment.getBytes(UTF_8);
            visitor.comment(text, 0, text.length);
        }
    }

    static <T> List<T> append(List<T> list, T item) {
        var longer = new ArrayList<>(list);
        longer.add(item);
        return List.copyOf(longer);
    }
}
