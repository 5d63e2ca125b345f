package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import java.util.Arrays;

/** A bit of layout that is nearly always what it usually is in its context, such as the blank line after a game. */
public final class LayoutString {
    private final BlockCoders streams;
    private final Vocabulary words;
    private final FlagModel flags;
    private final String[] usual;

    /** By context, how far the usual string is ahead of the others. At zero the next other one takes its place. */
    private final int[] lead;

    public LayoutString(BlockCoders streams, SymbolTopic topic, int contexts) {
        this.streams = streams;
        words = new Vocabulary(topic.id());
        flags = new FlagModel(2 * contexts);
        usual = new String[contexts];
        lead = new int[contexts];
        Arrays.fill(usual, "");
    }

    public String code(int context, String given) {
        int state = 2 * context + (lead[context] == 3 ? 1 : 0);
        boolean same = flags.code(streams.layout.coder, state, given.equals(usual[context]));
        lead[context] = Math.min(lead[context] + (same ? 1 : -1), 3);
        if (same) {
            return usual[context];
        }
        String coded = words.word(words.code(streams.layout, streams.shortText, context, 0, given));
        if (lead[context] < 0) {
            lead[context] = 0;
            usual[context] = coded;
        }
        return coded;
    }
}
