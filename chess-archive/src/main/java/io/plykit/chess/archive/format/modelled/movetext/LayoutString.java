package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import java.util.Arrays;

/** Codes a piece of layout that is nearly always the same in its context, such as the blank line after a game. */
public final class LayoutString {
    private final BlockCoders coders;
    private final Vocabulary words;
    private final FlagModel flags;
    private final String[] usual;

    /**
     * By context, from 0 to 3: it rises when the usual string comes and falls when another does. Below 0, that other
     * one becomes the usual one.
     */
    private final int[] confidence;

    public LayoutString(BlockCoders coders, SymbolTopic topic, int contexts) {
        this.coders = coders;
        words = new Vocabulary(topic.id());
        flags = new FlagModel(2 * contexts);
        usual = new String[contexts];
        confidence = new int[contexts];
        Arrays.fill(usual, "");
    }

    public String code(int context, String given) {
        int state = 2 * context + (confidence[context] == 3 ? 1 : 0);
        boolean same = flags.code(coders.layout.coder, state, given.equals(usual[context]));
        confidence[context] = Math.min(confidence[context] + (same ? 1 : -1), 3);
        if (same) {
            return usual[context];
        }
        String coded = words.word(words.code(coders.layout, coders.shortText, context, 0, given));
        if (confidence[context] < 0) {
            confidence[context] = 0;
            usual[context] = coded;
        }
        return coded;
    }
}
