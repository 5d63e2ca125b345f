package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.pgn.syntax.LineEnds;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, gathered in any order. Where tokens are deleted, it keeps the white space of one side. */
public final class TextEdits {
    /** For {@link #addTag}: no tag comes before the new one. */
    public static final int NO_TAG = -1;

    private static final byte[] NOTHING = {};

    private static final class Edit {
        final int from;
        final int to;
        final byte[] replacement;

        Edit(int from, int to, byte[] replacement) {
            this.from = from;
            this.to = to;
            this.replacement = replacement;
        }
    }

    private final byte[] text;
    private final List<Edit> edits = new ArrayList<>();

    public TextEdits(byte[] text) {
        this.text = text;
    }

    /** Deletes some whole tokens. They may lie within another change. */
    void delete(int from, int to) {
        Edit last = edits.isEmpty() ? null : edits.get(edits.size() - 1);
        if (last != null && last.replacement.length == 0 && last.to <= from && spaceAfter(last.to) >= from) {
            edits.set(edits.size() - 1, new Edit(last.from, to, NOTHING));
        } else if (from < to) {
            edits.add(new Edit(from, to, NOTHING));
        }
    }

    /** The replacement is not empty. */
    public void replace(int from, int to, byte[] replacement) {
        edits.add(new Edit(from, to, replacement));
    }

    /** Deletes the tag whose name starts and whose value ends at these places. */
    public void deleteTag(int nameStart, int valueEnd) {
        int start = nameStart;
        while (text[start] != '[') {
            start--;
        }
        delete(start, tagEnd(valueEnd));
    }

    /** Where the tag ends whose value ends here. */
    public int tagEnd(int valueEnd) {
        int bracket = valueEnd;
        while (text[bracket] != ']') {
            bracket++;
        }
        return bracket + 1;
    }

    /** Adds a tag on a line of its own, after the tag that ends at a place. The value is as it stands between the quotes. */
    public void addTag(String name, byte[] value, int after) {
        String tag = "[" + name + " \"" + new String(value, ISO_8859_1) + "\"]";
        int at = after == NO_TAG ? afterByteOrderMark() : after;
        replace(at, at, (after == NO_TAG ? tag + lineEnd() : lineEnd() + tag).getBytes(ISO_8859_1));
    }

    public int afterByteOrderMark() {
        return text.length > 3 && text[0] == (byte) 0xEF && text[1] == (byte) 0xBB ? 3 : 0;
    }

    /** The kind of line end that the text has first. */
    public String lineEnd() {
        int at = LineEnds.next(text, 0, text.length);
        if (at == text.length || text[at] == '\n') {
            return "\n";
        }
        return at + 1 < text.length && text[at + 1] == '\n' ? "\r\n" : "\r";
    }

    /** The changed text, which is the same array if nothing has changed. */
    public byte[] apply() {
        if (edits.isEmpty()) {
            return text;
        }
        edits.sort(Comparator.<Edit>comparingInt(edit -> edit.from).thenComparingInt(edit -> edit.to));
        var out = new ByteArrayOutputStream(text.length);
        int copied = 0;
        for (int i = 0; i < edits.size(); ) {
            Edit edit = edits.get(i++);
            if (edit.from < copied) {
                continue;
            } else if (edit.replacement.length > 0) {
                out.write(text, copied, edit.from - copied);
                out.writeBytes(edit.replacement);
                copied = edit.to;
                continue;
            }
            int to = edit.to;
            while (i < edits.size() && edits.get(i).replacement.length == 0 && edits.get(i).from <= spaceAfter(to)) {
                to = Math.max(to, edits.get(i++).to);
            }
            copied = copyAround(copied, edit.from, to, out);
        }
        out.write(text, copied, text.length - copied);
        return out.toByteArray();
    }

    /** Copies the text up to a deletion, and returns from where it is to be copied next. */
    private int copyAround(int copied, int from, int to, ByteArrayOutputStream out) {
        int left = Math.max(spaceBefore(from), copied);
        int right = spaceAfter(to);
        int linesLeft = LineEnds.count(text, left, from);
        int linesRight = LineEnds.count(text, to, right);
        boolean opens = left == 0 || (left == from && text[left - 1] == '(');
        boolean closes = right == text.length || text[right] == ')';
        boolean keepsLeft = opens
                || (linesLeft == linesRight ? left < from && !closes : linesLeft > linesRight && right < text.length);
        out.write(text, copied, (keepsLeft ? from : left) - copied);
        if (left == from && right == to && !opens && !closes && text[right] != '{' && text[right] != '(') {
            out.write(' ');
        }
        return keepsLeft ? right : to;
    }

    /** Where the white space before a place starts. */
    public int spaceBefore(int place) {
        int at = place;
        while (at > 0 && isSpace(text[at - 1])) {
            at--;
        }
        return at;
    }

    /** Where the white space from a place on ends. */
    public int spaceAfter(int place) {
        int at = place;
        while (at < text.length && isSpace(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean isSpace(byte c) {
        return c >= 0 && c <= ' ';
    }
}
