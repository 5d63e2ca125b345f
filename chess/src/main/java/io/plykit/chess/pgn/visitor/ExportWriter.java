package io.plykit.chess.pgn.visitor;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.syntax.EightBytes;
import io.plykit.chess.pgn.syntax.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes games in the PGN standard's export format, one at a time. Names and comments keep their encoding. What the
 * format has no place for becomes a comment: a glyph without a number, and unread text.
 */
public class ExportWriter implements GameVisitor {
    private static final int WIDTH = 79;

    /** Stands for a space at which no line is to be broken. Comments lose their control characters, so it is free. */
    private static final byte JOINT = 1;

    /** An open line of play. */
    private static final class Line {
        /** Where its last move ends in the movetext. */
        int moveEnd;

        /** That move's glyphs. They may come after its comments and variations, so they wait for the next move. */
        final TextBuffer glyphs = new TextBuffer();
    }

    private final ExportTags tags;
    private final MoveGenerator generator = new MoveGenerator();

    /** Each word follows a space. */
    private final TextBuffer movetext = new TextBuffer();

    private final TextBuffer unread = new TextBuffer();
    private final TextBuffer whole = new TextBuffer();
    private final List<Line> outerLines = new ArrayList<>();
    private Line line = new Line();
    private boolean isInterrupted = true;
    private boolean unreadHasWords;
    private Result result = Result.UNKNOWN;

    /** The standard sorts the tags after the roster by name. Otherwise they stay in their order. */
    public ExportWriter(boolean sortsTags) {
        tags = new ExportTags(sortsTags);
    }

    /** Forgets the last game, whether or not its visit came to an end. */
    public void clear() {
        tags.clear();
        movetext.length = 0;
        unread.length = 0;
        unreadHasWords = false;
        outerLines.clear();
        line.glyphs.length = 0;
        isInterrupted = true;
    }

    /** Takes a tag at any time before {@link #text}. */
    @Override
    public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        tags.put(text, nameStart, nameEnd, valueStart, valueEnd);
    }

    @Override
    public void startMoves(Board start) {
        tags.putStart(start);
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        finishMove();
        movetext.add(' ');
        if (before.flip == 0) {
            movetext.addNumber(before.fullmoves).add('.').add(JOINT);
        } else if (isInterrupted) {
            movetext.addNumber(before.fullmoves).add("...").add(JOINT);
        }
        movetext.reserve(SanWriter.LONGEST);
        int end = SanWriter.write(before, move, movetext.array, movetext.length);
        movetext.length = SanWriter.addSign(after, generator, movetext.array, end);
        line.moveEnd = movetext.length;
        isInterrupted = false;
    }

    private void finishMove() {
        finishUnread();
        if (line.glyphs.length > 0) {
            movetext.insert(line.moveEnd, line.glyphs);
            line.glyphs.length = 0;
        }
    }

    @Override
    public void glyph(int number, byte[] text, int from, int to) {
        if (number == Glyphs.UNKNOWN) {
            comment(text, from, to);
        } else {
            line.glyphs.add(" $").addNumber(number);
        }
    }

    @Override
    public void comment(byte[] text, int from, int to) {
        finishUnread();
        addComment(text, from, to);
    }

    /** PGN cannot escape a brace, so one in a comment becomes a parenthesis. */
    private void addComment(byte[] text, int from, int to) {
        movetext.add(" {");
        boolean isInCommand = false;
        boolean startsWord = true;
        for (int at = from; at < to; at++) {
            int c = text[at] & 255;
            if (c > ' ' && startsWord) {
                // A line that began with one of these could be taken for a tag or an escape.
                movetext.add(c == '[' || c == '%' || isInCommand ? JOINT : ' ');
            }
            startsWord = c <= ' ';
            if (!startsWord) {
                movetext.add(c == '{' ? '(' : c == '}' ? ')' : c);
                isInCommand = c == '[' || (isInCommand && c != ']');
            }
        }
        movetext.add(JOINT).add('}');
        isInterrupted = true;
    }

    @Override
    public void unread(Token token, byte[] text, int from, int to) {
        unread.add(' ').add(text, from, to);
        unreadHasWords |= token != Token.OPEN && token != Token.CLOSE;
    }

    private void finishUnread() {
        if (unreadHasWords) {
            addComment(unread.array, 0, unread.length);
            unreadHasWords = false;
        }
        unread.length = 0;
    }

    @Override
    public void startVariation() {
        finishUnread();
        outerLines.add(line);
        line = new Line();
        movetext.add(" (");
        isInterrupted = true;
    }

    @Override
    public void endVariation() {
        finishMove();
        line = outerLines.remove(outerLines.size() - 1);
        movetext.add(" )");
        isInterrupted = true;
    }

    @Override
    public void end(Result last) {
        finishMove();
        result = last;
        movetext.add(' ').add(last.toString());
    }

    /** The game's text, with a blank line after it. */
    public byte[] text() {
        whole.length = 0;
        tags.writeTo(whole, result);
        int start = whole.length;
        whole.add(movetext.array, 0, movetext.length).add("\n\n");
        breakLines(whole.array, start, whole.length - 2);
        return Arrays.copyOf(whole.array, whole.length);
    }

    /** Turns the first space into a line end, and then the last that each line has room for. */
    private static void breakLines(byte[] text, int from, int to) {
        for (int lineEnd = from; lineEnd < to; lineEnd = nextBreak(text, lineEnd + 1, to)) {
            text[lineEnd] = '\n';
        }
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long eight = EightBytes.get(text, at);
            EightBytes.put(text, at, eight + (EightBytes.equalTo(eight, JOINT) >>> 7) * (' ' - JOINT));
        }
        for (; at < to; at++) {
            text[at] = text[at] == JOINT ? (byte) ' ' : text[at];
        }
    }

    private static int nextBreak(byte[] text, int lineStart, int to) {
        int full = lineStart + WIDTH;
        if (full >= to) {
            return to;
        }
        for (int at = full; at > lineStart; at--) {
            if (text[at] == ' ') {
                return at;
            }
        }
        // Words that belong together and fill more than a line are parted after all, unless the next line would
        // mislead.
        for (int at = full; at > lineStart; at--) {
            if (mayForceBreak(text, at)) {
                return at;
            }
        }
        int at = full;
        while (at < to && text[at] != ' ' && !mayForceBreak(text, at)) {
            at++;
        }
        return at;
    }

    private static boolean mayForceBreak(byte[] text, int at) {
        return text[at] == JOINT && text[at + 1] != '%' && (text[at + 1] != '[' || text[at + 2] == '%');
    }
}
