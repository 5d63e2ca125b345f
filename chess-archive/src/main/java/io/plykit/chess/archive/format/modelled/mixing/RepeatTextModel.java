package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Frequencies;

/**
 * Asks whether each byte of a string goes on as earlier text did, and codes any other byte by the one before it. It is
 * several times as quick as {@link MixedTextModel}.
 */
public final class RepeatTextModel implements TextModel {
    private static final int LONGEST_HISTORY = 1 << 26;
    private static final int LONG_REPEAT = 15;

    private final Frequencies nibbles = new Frequencies(17, 256, 16, 8);
    private final FlagModel repeats = new FlagModel(2 * (LONG_REPEAT + 1));
    private final Bytes history = new Bytes(1 << 12, LONGEST_HISTORY);

    /** Where the text went on after each run of three bytes. */
    private final int[] followers = new int[1 << 13];

    @Override
    public String code(Coder coder, int topic, String text) {
        int start = history.length;
        int tail = 0;
        int repeat = 0;
        int repeated = 0;
        for (int i = 0; ; i++) {
            int slot = Mixer.hash(tail, i < 3 ? topic : 0) & (followers.length - 1);
            repeat = repeated > 0 ? repeat + 1 : followers[slot];
            followers[slot] = history.length;
            int c = i < text.length() ? text.charAt(i) : 0;
            int expected = repeat == 0 ? -1 : history.array[repeat] & 255;
            int context = 2 * Math.min(repeated, LONG_REPEAT) + (i < 3 ? 0 : 1);
            boolean same = expected >= 0 && repeats.code(coder, context, c == expected);
            repeated = same ? repeated + 1 : 0;
            c = same ? expected : literal(coder, c, tail & 255);
            history.add(c);
            if (c == 0 && TextModel.isEnd(coder, i == text.length())) {
                return coder.decodes() ? Bytes.string(history.array, start, history.length - 1) : text;
            }
            tail = (tail << 8 | c) & 0xFFFFFF;
        }
    }

    private int literal(Coder coder, int c, int last) {
        int high = nibbles.code(coder, 16, last, c >> 4);
        return high << 4 | nibbles.code(coder, high, last, c & 15);
    }
}
