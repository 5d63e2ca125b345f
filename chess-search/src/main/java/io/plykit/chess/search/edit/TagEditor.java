package io.plykit.chess.search.edit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.GameTags;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.search.cleaning.TextEdits;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Changes the tags in a game's text, and no other byte. Each method returns the same array if it changes nothing. */
final class TagEditor {
    private static final List<String> ROSTER = List.of("event", "site", "date", "round", "white", "black", "result");

    private final GameParser parser = new GameParser();
    private final Charset charset;

    TagEditor(Charset charset) {
        this.charset = charset;
    }

    byte[] renamePlayers(byte[] text, Map<String, String> spellings) {
        var edits = new TextEdits(text);
        GameTags tags = tagsOf(text);
        for (int tag = 0; tag < tags.count(); tag++) {
            if (hasName(text, tag, "White") || hasName(text, tag, "Black")) {
                String renamed = spellings.get(value(text, tag));
                if (renamed != null) {
                    setValue(text, tag, renamed, edits);
                }
            }
        }
        return edits.apply();
    }

    byte[] unset(byte[] text, String name) {
        var edits = new TextEdits(text);
        GameTags tags = tagsOf(text);
        for (int tag = 0; tag < tags.count(); tag++) {
            if (hasName(text, tag, name)) {
                edits.deleteTag(tags.nameStart(tag), tags.valueEnd(tag));
            }
        }
        return edits.apply();
    }

    /** A game that has the tag twice gets the value twice, since readers differ in which they take. */
    byte[] set(byte[] original, String name, String value) {
        // The moves go first, since only the old tag tells a result of 0-0 from castling.
        byte[] text = name.equalsIgnoreCase("Result") ? endMovesWith(original, value) : original;
        var edits = new TextEdits(text);
        GameTags tags = tagsOf(text);
        boolean isThere = false;
        for (int tag = 0; tag < tags.count(); tag++) {
            if (hasName(text, tag, name)) {
                isThere = true;
                setValue(text, tag, value, edits);
            }
        }
        if (!isThere) {
            int before = tagBefore(text, name);
            edits.addTag(name, written(value), before < 0 ? TextEdits.NO_TAG : edits.tagEnd(tags.valueEnd(before)));
        }
        return edits.apply();
    }

    /** The tag that a new one follows, or -1. One of the Seven Tag Roster takes its place there, and any other goes last. */
    private int tagBefore(byte[] text, String name) {
        int place = ROSTER.indexOf(name.toLowerCase(Locale.ROOT));
        for (int tag = parser.tags().count() - 1; tag >= 0; tag--) {
            int candidate = tag;
            if (place < 0 || ROSTER.subList(0, place).stream().anyMatch(earlier -> hasName(text, candidate, earlier))) {
                return tag;
            }
        }
        return -1;
    }

    private byte[] endMovesWith(byte[] text, String result) {
        var edits = new TextEdits(text);
        int lastEnd = tagsOf(text).end();
        String gap = edits.lineEnd().repeat(2);
        for (Token token = parser.next(); token != Token.END; token = parser.next()) {
            if (token == Token.RESULT) {
                // A star may touch the last move, but digits would become a part of it.
                int start = parser.tokenStart();
                boolean needsSpace =
                        start > 0 && text[start] == '*' && !result.equals("*") && edits.spaceBefore(start) == start;
                edits.replace(start, parser.tokenEnd(), ((needsSpace ? " " : "") + result).getBytes(US_ASCII));
                return edits.apply();
            }
            lastEnd = edits.spaceBefore(parser.tokenEnd());
            boolean runsToLineEnd = text[parser.tokenStart()] == ';' || text[parser.tokenStart()] == '%';
            gap = runsToLineEnd ? edits.lineEnd() : " ";
        }
        // Where the moves of an unreadable game end is not known.
        if (parser.fault() == null) {
            edits.replace(lastEnd, lastEnd, (gap + result).getBytes(US_ASCII));
        }
        return edits.apply();
    }

    private GameTags tagsOf(byte[] text) {
        parser.begin(text, 0, text.length);
        return parser.tags();
    }

    private boolean hasName(byte[] text, int tag, String name) {
        GameTags tags = parser.tags();
        return TagText.isName(name.getBytes(US_ASCII), text, tags.nameStart(tag), tags.nameEnd(tag));
    }

    private String value(byte[] text, int tag) {
        int start = parser.tags().valueStart(tag);
        return TagText.unescape(new String(text, start, parser.tags().valueEnd(tag) - start, charset));
    }

    /** The closing quote is replaced too, since a value may be empty and a replacement may not. */
    private void setValue(byte[] text, int tag, String value, TextEdits edits) {
        if (!value(text, tag).equals(value)) {
            byte[] replacement = (TagText.escape(value) + '"').getBytes(charset);
            edits.replace(parser.tags().valueStart(tag), parser.tags().valueEnd(tag) + 1, replacement);
        }
    }

    private byte[] written(String value) {
        return TagText.escape(value).getBytes(charset);
    }
}
