package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Bytes;

/**
 * Puts the line breaks back into a game's movetext. For each lone space it codes whether the line ended there, knowing
 * the page's width and the words that follow. So no other model has to know where a line ends.
 */
public final class LineBreaks {
    private static final int KINDS = 6;

    private final BlockCoders coders;
    private final LayoutString lineBreaks;
    private final FlagModel flags = new FlagModel(4 * 2 * 2 * 2 * KINDS * KINDS);
    private int width = 79;

    public LineBreaks(BlockCoders coders) {
        this.coders = coders;
        lineBreaks = new LayoutString(coders, SymbolTopic.LINE_BREAK, 1);
    }

    public void code(ParsedGame source, Bytes flat, Bytes out) {
        String lineBreak = lineBreaks.code(0, source.lineBreak);
        if (lineBreak.isEmpty()) {
            out.add(flat.array, 0, flat.length);
            return;
        }
        int fitting = coders.decoding ? width : fittingWidth(source, flat);
        NumberModel layout = coders.layout;
        if (layout.about(SymbolTopic.SAME_WIDTH.id(), 0, 0).flag(fitting != width)) {
            width = (int) layout.about(SymbolTopic.WIDTH.id(), width, 0).natural(fitting, 8);
        }
        restore(source, flat, lineBreak, out);
    }

    private void restore(ParsedGame source, Bytes flat, String lineBreak, Bytes out) {
        byte[] text = flat.array;
        int lineStart = 0;
        int copied = 0;
        int breaks = 0;
        int inComment = 0;
        int word = 0;
        int space = wordEnd(flat, 0);
        int next = wordEnd(flat, space + 1);
        while (space < flat.length) {
            int afterNext = wordEnd(flat, next + 1);
            inComment = space > word && text[space - 1] == '}' ? 0 : text[word] == '{' ? 1 : inComment;
            if (text[space] != ' ') {
                lineStart = text[space] == '\t' ? lineStart : space + 1;
            } else if (space > word && next > space + 1) {
                int fit = Math.max(0, Math.min(next - lineStart - width + 1, 3));
                int overflows = (afterNext - lineStart > width ? 2 : 0) + (space - lineStart > width ? 1 : 0);
                int context = ((fit * 4 + overflows) * 2 + inComment) * KINDS + before(text[space - 1], text[word]);
                boolean broken = breaks < source.breakCount && source.breaks[breaks] == space;
                if (flags.code(coders.layout.coder, context * KINDS + after(text[space + 1]), broken)) {
                    out.add(text, copied, space);
                    out.add(lineBreak);
                    copied = space + 1;
                    lineStart = copied;
                    breaks++;
                }
            }
            word = space + 1;
            space = next;
            next = afterNext;
        }
        out.add(text, copied, flat.length);
    }

    private static int wordEnd(Bytes flat, int from) {
        int i = from;
        while (i < flat.length && (flat.array[i] > ' ' || !ParsedGame.isSpace(flat.array[i]))) {
            i++;
        }
        return i;
    }

    private static int before(byte last, byte first) {
        return switch (last) {
            case '.' -> Bytes.isDigit(first) ? 1 : 2;
            case '}' -> 3;
            case ')' -> 4;
            case '{', '(' -> 5;
            default -> 0;
        };
    }

    private static int after(byte first) {
        return switch (first) {
            case '{' -> 2;
            case '(' -> 3;
            case '$' -> 4;
            case '}', ')' -> 5;
            default -> Bytes.isDigit(first) ? 1 : 0;
        };
    }

    /** The encoder keeps the last width unless this game's longest line explains its breaks better. */
    private int fittingWidth(ParsedGame source, Bytes flat) {
        int longest = 0;
        for (int i = 0; i < source.breakCount; i++) {
            longest = Math.max(longest, lineLength(source, i));
        }
        return misfits(source, flat, longest) < misfits(source, flat, width) - (longest < width ? 2 : 0)
                ? longest
                : width;
    }

    private static int misfits(ParsedGame source, Bytes flat, int width) {
        int misfits = 0;
        for (int i = 0; i < source.breakCount; i++) {
            int length = lineLength(source, i);
            int nextWord = wordEnd(flat, source.breaks[i] + 1) - source.breaks[i];
            misfits += length > width ? 2 : length + nextWord <= width ? 1 : 0;
        }
        return misfits;
    }

    private static int lineLength(ParsedGame source, int line) {
        return source.breaks[line] - (line == 0 ? 0 : source.breaks[line - 1] + 1);
    }
}
