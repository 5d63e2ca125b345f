package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;

/** Codes strings of any bytes. A zero byte and a flag end a string. */
public sealed interface TextModel permits MixedTextModel, RepeatTextModel {
    /** Strings of one topic are expected to be alike. */
    String code(Coder coder, int topic, String text);

    /** Codes whether a zero byte is the end, or a part of the string. */
    static boolean isEnd(Coder coder, boolean end) {
        return coder.flag(end, Coder.ONE - 256);
    }
}
