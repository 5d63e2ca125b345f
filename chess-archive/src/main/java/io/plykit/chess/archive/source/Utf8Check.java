package io.plykit.chess.archive.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Splitter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.OptionalLong;

/** Finds the first game whose tags are not UTF-8, in blocks that it is shown in order. */
public final class Utf8Check {
    private final GameParser parser = new GameParser();
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private long games;
    private OptionalLong first = OptionalLong.empty();

    public void examine(Block block) {
        byte[] text = block.text.array;
        for (int piece = 0; piece < block.pieces() && first.isEmpty(); piece++) {
            if (block.kind(piece) != Splitter.Kind.TEXT) {
                games++;
                if (!isAscii(text, block.start(piece), block.end(piece))) {
                    examineTags(text, block.start(piece), block.end(piece));
                }
            }
        }
    }

    private static boolean isAscii(byte[] text, int from, int to) {
        int all = 0;
        for (int at = from; at < to; at++) {
            all |= text[at];
        }
        return all >= 0;
    }

    private void examineTags(byte[] text, int from, int to) {
        parser.begin(text, from, to);
        try {
            decoder.decode(ByteBuffer.wrap(text, from, parser.tags().end() - from));
        } catch (CharacterCodingException e) {
            first = OptionalLong.of(games);
        }
    }

    /** The number of that game among those examined, counted from 1. */
    public OptionalLong firstGame() {
        return first;
    }
}
