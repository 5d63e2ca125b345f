package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.codec.entropy.Coder;

/** Predicts each bit of a string by the bytes and words before it, and by the longest repeat of earlier text. */
public final class MixedTextModel implements TextModel {
    private static final int SHORT_INPUTS = 6;
    private static final int PROSE_INPUTS = 12;
    private static final int REPEAT_BITS = 18;
    private static final int LONGEST_HISTORY = 1 << 26;

    private final boolean prose;
    private final Mixer mixer;
    private final Bytes history = new Bytes(1 << 14, LONGEST_HISTORY);

    /** Where the text went on after each recent run of bytes. */
    private final int[] followers;

    /** Where in the history the earlier text goes on that the string is repeating. */
    private int repeat;
    /** For how many bytes the string has repeated that text, or 0. */
    private int repeated;
    /** The last eight bytes, the latest lowest. */
    private long last;

    private int word;
    private int previousWord;
    private int earlierWord;

    /** The kinds of the last characters, with runs of one kind as one. */
    private int shape;

    private MixedTextModel(boolean prose, Mixer mixer, int[] followers) {
        this.prose = prose;
        this.mixer = mixer;
        this.followers = followers;
    }

    /** A small and quicker model, for names and the like. */
    public static MixedTextModel forShortText() {
        return new MixedTextModel(false, new Mixer(SHORT_INPUTS, 19, 64, 6), new int[1 << 15]);
    }

    public static MixedTextModel forProse() {
        return new MixedTextModel(true, new Mixer(PROSE_INPUTS, 22, 64, 3), new int[1 << REPEAT_BITS]);
    }

    public MixedTextModel copy() {
        var copy = new MixedTextModel(prose, mixer.copy(), followers.clone());
        copy.history.add(history.array, 0, history.length);
        return copy;
    }

    @Override
    public String code(Coder coder, int topic, String text) {
        int start = history.length;
        last = 0;
        word = 0;
        previousWord = topic;
        earlierWord = 0;
        shape = 0;
        repeated = 0;
        for (int i = 0; ; i++) {
            int c = codeByte(coder, topic, i, i < text.length() ? text.charAt(i) : 0);
            if (c == 0 && TextModel.isEnd(coder, i == text.length())) {
                history.add(0);
                return coder.decodes() ? Bytes.string(history.array, start, history.length - 1) : text;
            }
            learn(c);
        }
    }

    private int codeByte(Coder coder, int topic, int place, int c) {
        int tail = (int) last;
        int expected = repeated > 0 ? (history.array[repeat] & 255) | 256 : 0;
        int trust = repeated == 0 ? 0 : repeated < 4 ? 1 : repeated < 12 ? 2 : 3;
        mixer.context(0, Mixer.hash(tail & 0xFF, prose ? 0 : topic));
        mixer.context(1, tail & 0xFFFF);
        mixer.context(2, tail & 0xFFFFFF);
        mixer.context(3, Mixer.hash(word, tail & 0xFF));
        mixer.context(4, Mixer.hash(Mixer.hash(topic, shape & 0xFFF), prose ? 0 : Math.min(place, 24)));
        if (prose) {
            mixer.context(6, tail);
            mixer.context(7, Mixer.hash(tail, (int) (last >>> 32) & 0xFFFF));
            mixer.context(8, Mixer.hash(Mixer.hash(word, tail & 0xFF), previousWord));
            mixer.context(9, Mixer.hash(Mixer.hash(word, previousWord), earlierWord));
            mixer.context(10, Mixer.hash(Mixer.hash(word, tail & 0xFF), earlierWord));
            mixer.context(11, Mixer.hash(shape, expected));
        }
        int node = 1;
        for (int i = 7; i >= 0; i--) {
            if (i == 3) {
                mixer.narrow(node);
            }
            boolean holds = expected >> (i + 1) == node;
            mixer.context(5, holds ? (Math.min(repeated, 31) * 8 + i) * 2 + (expected >> i & 1) : -node);
            int nodeInNibble = i > 3 ? node : (node & ((8 >> i) - 1)) | 8 >> i;
            int set = ((holds ? trust : 0) * 4 + (word == 0 ? 0 : 2) + (place < 2 ? 1 : 0)) * 4 + i / 2;
            node = 2 * node + mixer.bit(coder, c >> i & 1, nodeInNibble, set);
        }
        return node & 255;
    }

    private void learn(int c) {
        repeated = repeated > 0 && (history.array[repeat] & 255) == c ? repeated + 1 : 0;
        repeat++;
        history.add(c);
        last = last << 8 | c;
        boolean letter = ((c | 32) >= 'a' && (c | 32) <= 'z') || c >= 128;
        int kind = letter ? (c >= 'a' ? 1 : 2) : Bytes.isDigit(c) ? 3 : 4 + c % 59;
        shape = (shape & 63) == kind ? shape : shape << 6 | kind;
        if (kind <= 3) {
            word = Mixer.hash(word, c | 32);
        } else if (word != 0) {
            earlierWord = previousWord;
            previousWord = word;
            word = 0;
        }
        follow(Mixer.hash((int) last, prose ? (int) (last >>> 32) & 0xFFFF : 0));
        if (prose) {
            follow(Mixer.hash(Mixer.hash((int) last, (int) (last >>> 32)), Mixer.hash(previousWord, earlierWord)));
        }
    }

    /** Takes up the repeat that this hash knows of, if it is longer than the one being followed. */
    private void follow(int hash) {
        int slot = hash & (followers.length - 1);
        int candidate = followers[slot];
        followers[slot] = history.length;
        boolean followed = repeated > 0 && candidate == repeat;
        if (!followed && candidate < history.length && repeated < 32) {
            int length = 0;
            while (length < 32
                    && length < candidate
                    && history.array[candidate - 1 - length] == history.array[history.length - 1 - length]) {
                length++;
            }
            if (length > repeated) {
                repeat = candidate;
                repeated = length;
            }
        }
    }
}
