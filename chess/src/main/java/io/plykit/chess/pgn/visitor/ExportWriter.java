package io.plykit.chess.pgn.visitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.syntax.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes one game in the PGN standard's export format. Each character of its strings is one byte, so names and comments
 * keep their encoding. What the format has no place for becomes a comment: a glyph without a number, and unread text.
 */
public class ExportWriter implements GameVisitor {
    private static final int WIDTH = 79;

    /** Stands for a space at which no line may be broken. Comments lose their control characters, so it is free. */
    private static final char JOINT = 1;

    /** An open line of play. */
    private static final class Line {
        /** Where the glyphs of its last move end in the movetext. */
        int glyphsEnd;

        /** Glyphs that go there. They may come after comments and variations, so they wait for the next move. */
        final StringBuilder glyphs = new StringBuilder();
    }

    private final boolean sortsTags;
    private final ExportTags tags = new ExportTags();
    private final MoveGenerator generator = new MoveGenerator();
    private final byte[] san = new byte[SanWriter.LONGEST];

    /** Each word follows a space. */
    private final StringBuilder movetext = new StringBuilder(1 << 10);

    private final StringBuilder unread = new StringBuilder();
    private final List<Line> outerLines = new ArrayList<>();
    private Line line = new Line();
    private boolean isInterrupted = true;
    private Result result = Result.UNKNOWN;

    /** The standard sorts the tags after the roster by name. Otherwise they stay in their order. */
    public ExportWriter(boolean sortsTags) {
        this.sortsTags = sortsTags;
    }

    /** Takes a tag at any time before {@link #text}. */
    @Override
    public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        String value = TagText.escape(TagText.unescape(string(text, valueStart, valueEnd)));
        tags.put(string(text, nameStart, nameEnd).replace('-', '_'), value);
    }

    @Override
    public void startMoves(Board start) {
        tags.putStart(start);
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        finishMove();
        movetext.append(' ');
        if (before.flip == 0 || isInterrupted) {
            movetext.append(before.fullmoves)
                    .append(before.flip == 0 ? "." : "...")
                    .append(JOINT);
        }
        int length = SanWriter.addSign(after, generator, san, SanWriter.write(before, move, san, 0));
        for (int i = 0; i < length; i++) {
            movetext.append((char) san[i]);
        }
        line.glyphsEnd = movetext.length();
        isInterrupted = false;
    }

    private void finishMove() {
        finishUnread();
        if (!line.glyphs.isEmpty()) {
            movetext.insert(line.glyphsEnd, line.glyphs);
            line.glyphs.setLength(0);
        }
    }

    @Override
    public void glyph(int number, byte[] text, int from, int to) {
        if (number == Glyphs.UNKNOWN) {
            comment(text, from, to);
        } else {
            line.glyphs.append(" $").append(number);
        }
    }

    @Override
    public void comment(byte[] text, int from, int to) {
        finishUnread();
        addComment(string(text, from, to));
    }

    /** PGN cannot escape a brace, so one in a comment becomes a parenthesis. */
    private void addComment(String comment) {
        movetext.append(" {");
        boolean isInCommand = false;
        boolean startsWord = true;
        for (int i = 0; i < comment.length(); i++) {
            char c = comment.charAt(i);
            if (c > ' ' && startsWord) {
                // A line that began with one of these could be taken for a tag or an escape.
                boolean joins = c == '[' || c == '%' || isInCommand;
                movetext.append(joins ? JOINT : ' ');
            }
            startsWord = c <= ' ';
            if (!startsWord) {
                movetext.append(c == '{' ? '(' : c == '}' ? ')' : c);
                isInCommand = c == '[' || (isInCommand && c != ']');
            }
        }
        movetext.append(JOINT).append('}');
        isInterrupted = true;
    }

    @Override
    public void unread(Token token, byte[] text, int from, int to) {
        unread.append(' ').append(string(text, from, to));
    }

    private void finishUnread() {
        if (!unread.isEmpty()) {
            if (unread.chars().anyMatch(c -> c > ' ' && c != '(' && c != ')')) {
                addComment(unread.toString());
            }
            unread.setLength(0);
        }
    }

    @Override
    public void startVariation() {
        finishUnread();
        outerLines.add(line);
        line = new Line();
        movetext.append(" (");
        isInterrupted = true;
    }

    @Override
    public void endVariation() {
        finishMove();
        line = outerLines.remove(outerLines.size() - 1);
        movetext.append(" )");
        isInterrupted = true;
    }

    @Override
    public void end(Result last) {
        finishMove();
        result = last;
        movetext.append(' ').append(last);
    }

    /** The game's text, with a blank line after it. */
    public byte[] text() {
        var header = new StringBuilder(1 << 9);
        tags.writeTo(header, result, sortsTags);
        int start = header.length();
        byte[] text = header.append(movetext).append("\n\n").toString().getBytes(ISO_8859_1);
        breakLines(text, start, text.length - 2);
        return text;
    }

    /** Turns the first space into a line end, and then the last that each line has room for. */
    private static void breakLines(byte[] text, int from, int to) {
        for (int lineEnd = from; lineEnd < to; lineEnd = nextBreak(text, lineEnd + 1, to)) {
            text[lineEnd] = '\n';
        }
        for (int at = from; at < to; at++) {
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

    private static String string(byte[] text, int from, int to) {
        return new String(text, from, to - from, ISO_8859_1);
    }
}
