package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.context.TokenKind;
import io.plykit.chess.archive.format.modelled.mixing.FixedText;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.archive.text.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Codes what stands before a token of movetext: white space, and before a move also the expected move number and its
 * dots. What has been written so far is the source's flat text, so a guess is tested by writing it.
 */
final class TokenGaps {
    /** Stands for the move number. */
    private static final char NUMBER = '#';

    private record Gap(int id, FixedText before, boolean numbered, FixedText after) {
        static Gap of(int id, String text) {
            int slot = text.indexOf(NUMBER);
            return slot < 0
                    ? new Gap(id, new FixedText(text), false, new FixedText(""))
                    : new Gap(
                            id, new FixedText(text.substring(0, slot)), true, new FixedText(text.substring(slot + 1)));
        }
    }

    private final BlockCoders coders;
    private final Vocabulary texts = new Vocabulary(SymbolTopic.GAP.id());
    private final List<Gap> gaps = new ArrayList<>();
    private final FlagModel flags;

    private final Gap[] usual;

    /**
     * By context, from 0 to 3: it rises when the usual gap comes and falls when another does. Below 0, that other one
     * becomes the usual one.
     */
    private final int[] confidence;

    TokenGaps(BlockCoders coders, int contexts) {
        this.coders = coders;
        flags = new FlagModel(2 * contexts);
        usual = new Gap[contexts];
        confidence = new int[contexts];
        for (String text : List.of(" ", "", " #. ", " #... ", "#. ", "#... ", " #.", "#.")) {
            texts.add(text);
            gaps.add(Gap.of(gaps.size(), text));
        }
        Arrays.fill(usual, gaps.get(0));
    }

    /** Writes the usual gap. For the encoder, returns whether the source has it, and then a token of this kind. */
    boolean guess(int context, int number, TokenKind kind, ParsedGame source, Bytes out) {
        int start = out.length;
        Gap gap = usual[context];
        write(gap, number, out);
        int token = source.next + (gap.numbered ? 1 : 0);
        return token <= source.count
                && source.is(token, kind)
                && source.starts[token] == out.length
                && out.endsAsIn(source.flat, start);
    }

    /** Codes and writes the gap before a token of this kind. */
    void code(int context, int number, TokenKind kind, ParsedGame source, Bytes out) {
        int start = out.length;
        boolean same = guess(context, number, kind, source, out);
        same = flags.code(coders.layout.coder, 2 * context + (confidence[context] == 3 ? 1 : 0), same);
        confidence[context] = Math.min(confidence[context] + (same ? 1 : -1), 3);
        if (same) {
            return;
        }
        String given = coders.decoding ? "" : text(source, start, !source.is(source.next, kind));
        int coded = texts.code(coders.layout, coders.shortText, context, usual[context].id, given);
        if (coded == gaps.size()) {
            gaps.add(Gap.of(coded, texts.word(coded)));
        }
        if (confidence[context] < 0) {
            confidence[context] = 0;
            usual[context] = gaps.get(coded);
        }
        out.length = start;
        write(gaps.get(coded), number, out);
    }

    private static String text(ParsedGame source, int start, boolean numbered) {
        byte[] flat = source.flat.array;
        String space = Bytes.string(flat, start, source.starts[source.next]);
        return numbered
                ? space + NUMBER + Bytes.string(flat, source.digitsEnd(source.next), source.starts[source.next + 1])
                : space;
    }

    private static void write(Gap gap, int number, Bytes out) {
        gap.before.writeTo(out);
        if (gap.numbered) {
            out.addNumber(number, 1);
            gap.after.writeTo(out);
        }
    }
}
