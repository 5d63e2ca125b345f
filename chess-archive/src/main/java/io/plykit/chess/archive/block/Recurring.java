package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.archive.mixing.Flags;
import io.plykit.chess.archive.mixing.Vocabulary;
import java.util.Arrays;

/** A bit of layout that is nearly always what it usually is in its context, such as the space between two tokens. */
final class Recurring {
    private final Streams streams;
    private final Vocabulary words;
    private final Flags flags;
    private final String[] usual;

    /** By context, how far the usual string is ahead of the others. At zero the next other one takes its place. */
    private final int[] lead;

    Recurring(Streams streams, Topic topic, int contexts) {
        this.streams = streams;
        words = new Vocabulary(topic.id());
        flags = new Flags(2 * contexts);
        usual = new String[contexts];
        lead = new int[contexts];
        Arrays.fill(usual, topic == Topic.GAP ? " " : "");
    }

    String code(int context, String given) {
        return isUsual(context, given.equals(usual[context])) ? usual[context] : unusual(context, given);
    }

    String code(int context, byte[] text, int from, int to) {
        return isUsual(context, !streams.decoding && Bytes.equal(usual[context], text, from, to))
                ? usual[context]
                : unusual(context, streams.decoding ? "" : Bytes.string(text, from, to));
    }

    private boolean isUsual(int context, boolean given) {
        boolean same = flags.code(streams.layout.coder, 2 * context + (lead[context] == 3 ? 1 : 0), given);
        lead[context] = Math.min(lead[context] + (same ? 1 : -1), 3);
        return same;
    }

    private String unusual(int context, String given) {
        String coded =
                words.word(words.code(streams.layout, streams.shortText, context, usual[context].hashCode(), given));
        if (lead[context] < 0) {
            lead[context] = 0;
            usual[context] = coded;
        }
        return coded;
    }
}
