package io.plykit.chess.archive.format.indexed.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.pgn.comments.CommentReader;
import java.io.IOException;
import java.util.Arrays;

/**
 * Tells which games of a group have only plain comments: those with nothing but {@code [%clk]} and {@code [%eval]}
 * commands that are printed from the columns, and those in which today's reader finds no fact. Only then do the columns
 * say all that the comments do, however the reading of comments has changed since the group was written.
 */
public final class PlainComments {
    private static final byte[] CLOCK = "[%clk ".getBytes(US_ASCII);
    private static final byte[] EVALUATION = "[%eval ".getBytes(US_ASCII);

    private final CommentReader reader = new CommentReader();
    private final boolean holdsForAll;

    public PlainComments(Columns columns) throws IOException {
        byte[] all = columns.bytes(Column.TEMPLATES, 0);
        holdsForAll = arePlain(all, 0, all.length);
    }

    /** Whether every game has only plain comments, which is known without telling the games' templates apart. */
    public boolean holdsForAll() {
        return holdsForAll;
    }

    public boolean holdsFor(int game, GamePrinter printer) {
        StoredTemplates templates = printer.templates;
        for (int use = templates.firstUses[game]; use < templates.firstUses[game + 1]; use++) {
            int id = templates.uses[use];
            if (templates.plain[id] == null
                    && !arePlain(templates.bytes, templates.starts[id], templates.starts[id + 1])) {
                return false;
            }
        }
        return true;
    }

    private boolean arePlain(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == Placeholders.ESCAPE || bytes[at] == Placeholders.TAG) {
                at++;
            } else if (bytes[at] == ';' || bytes[at] == '}') {
                return false;
            } else if (bytes[at] == '{') {
                int end = skipPlainCommands(bytes, at + 1, to);
                at = end < to && bytes[end] == '}' ? end : skipProse(bytes, at + 1, to);
                if (at == to || bytes[at] != '}') {
                    return false;
                }
            }
        }
        return true;
    }

    /** Goes to the end of a comment that has no fact, no placeholder and no brace, and otherwise to the very end. */
    private int skipProse(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != '}' && bytes[at] != '{' && !Placeholders.isPlaceholder(bytes[at])) {
            at++;
        }
        return reader.read(bytes, from, at).hasFacts() ? to : at;
    }

    private static int skipPlainCommands(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            if (bytes[at] == ' ') {
                at++;
            } else if (isCommand(bytes, at, to, CLOCK, Placeholders.CLOCK, Placeholders.PADDED_CLOCK)) {
                at += CLOCK.length + 2;
            } else if (isCommand(bytes, at, to, EVALUATION, Placeholders.EVALUATION, Placeholders.PADDED_EVALUATION)) {
                at += EVALUATION.length + 2;
            } else {
                break;
            }
        }
        return at;
    }

    private static boolean isCommand(byte[] bytes, int at, int to, byte[] name, int placeholder, int padded) {
        int value = at + name.length;
        return value + 1 < to
                && (bytes[value] == placeholder || bytes[value] == padded)
                && bytes[value + 1] == ']'
                && Arrays.equals(bytes, at, value, name, 0, name.length);
    }
}
