package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.GameTags;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.syntax.Token;

/**
 * A cleaned game in its own text. Only what is dropped goes, with the white space on one side of it and with a number
 * such as "1..." that only it made necessary.
 */
final class EditedText implements CleanedText {
    private static final int NOWHERE = -1;

    private final byte[] text;
    private final GameParser parser;
    private final TextEdits edits;

    // What has come since the last move.
    private boolean keptAnnotation = true;
    private boolean droppedAnnotation;

    /** Where a variation without moves opens, if nothing in it has been kept yet. */
    private int emptyVariation = NOWHERE;

    private int cutAt = NOWHERE;
    private int lastKeptTagEnd = TextEdits.NO_TAG;

    /** The parser is the one that visits this text. */
    EditedText(byte[] text, GameParser parser) {
        this.text = text;
        this.parser = parser;
        edits = new TextEdits(text);
    }

    @Override
    public void tag(byte[] bytes, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        lastKeptTagEnd = edits.tagEnd(valueEnd);
    }

    @Override
    public void dropTag(int nameStart, int valueEnd) {
        edits.deleteTag(nameStart, valueEnd);
    }

    @Override
    public void setTag(String name, byte[] value) {
        GameTags tags = parser.tags();
        for (int tag = tags.count() - 1; tag >= 0; tag--) {
            if (TagText.isName(name.getBytes(US_ASCII), text, tags.nameStart(tag), tags.nameEnd(tag))) {
                edits.replace(tags.valueStart(tag), tags.valueEnd(tag), value);
                return;
            }
        }
        edits.addTag(name, value, lastKeptTagEnd);
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        if (droppedAnnotation && !keptAnnotation && before.flip != 0) {
            edits.delete(parser.numberedStart(), parser.tokenStart());
        }
        keptAnnotation = false;
        droppedAnnotation = false;
    }

    @Override
    public void comment(byte[] bytes, int from, int to) {
        keep();
    }

    @Override
    public void replaceComment(int from, int to, byte[] replacement) {
        edits.replace(from, to, replacement);
        keep();
    }

    private void keep() {
        keptAnnotation = true;
        emptyVariation = NOWHERE;
    }

    @Override
    public void startVariation() {
        keep();
    }

    @Override
    public void endVariation() {
        if (cutAt != NOWHERE) {
            edits.delete(cutAt, parser.tokenStart());
            cutAt = NOWHERE;
        }
        keep();
    }

    @Override
    public void unread(Token token, byte[] bytes, int from, int to) {
        if (token == Token.OPEN) {
            emptyVariation = from;
        } else if (token == Token.CLOSE && emptyVariation != NOWHERE && droppedAnnotation) {
            edits.delete(emptyVariation, to);
            emptyVariation = NOWHERE;
        } else {
            keep();
        }
    }

    @Override
    public void drop(Token token, int from, int to) {
        boolean isComment = token == Token.COMMENT;
        edits.delete(isComment ? from - 1 : from, isComment && text[from - 1] == '{' ? to + 1 : to);
        droppedAnnotation = true;
    }

    @Override
    public void cutLine() {
        cutAt = parser.numberedStart();
    }

    @Override
    public void end(Result result) {
        if (cutAt != NOWHERE) {
            edits.replace(
                    cutAt, edits.spaceBefore(text.length), result.toString().getBytes(US_ASCII));
        }
    }

    @Override
    public byte[] text() {
        byte[] edited = edits.apply();
        // A game of tags alone may have lost them all, and must still be a game.
        boolean isBlank = new TextEdits(edited).spaceBefore(edited.length) == 0;
        return isBlank ? (parser.result() + edits.lineEnd().repeat(2)).getBytes(US_ASCII) : edited;
    }
}
