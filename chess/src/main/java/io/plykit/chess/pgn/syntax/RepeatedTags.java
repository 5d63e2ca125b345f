package io.plykit.chess.pgn.syntax;

import io.plykit.chess.pgn.syntax.lexing.Lexer;
import io.plykit.chess.pgn.syntax.lexing.TagScanner;
import java.util.Arrays;

/** Tells a tag that one game has twice from the first tag of the next game, where no moves stand between the two. */
final class RepeatedTags {
    /** How many of a game's tags are remembered, and how many are looked at after a repeated one. */
    private static final int MOST_TAGS = 64;

    private final Lexer lexer;
    private final Lexer ahead;

    /** For each tag, where its name starts and ends and where its value starts and ends. */
    private final int[] places = new int[4 * MOST_TAGS];

    private int count;

    RepeatedTags(Lexer lexer, Lexer ahead) {
        this.lexer = lexer;
        this.ahead = ahead;
    }

    void reset() {
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Whether the tag that the lexer has just read starts another game. If not, it is remembered. */
    boolean startsNextGame() {
        TagScanner tag = lexer.tag;
        boolean event = tag.nameIs(TagScanner.EVENT);
        boolean apart = lexer.followsBlankLine();
        int earlier = event || apart ? find(tag) : -1;
        if (earlier >= 0 && ((apart && (event || earlier == 0)) || othersRepeat(earlier, apart))) {
            return true;
        } else if (count < MOST_TAGS) {
            int at = 4 * count++;
            places[at] = tag.nameStart;
            places[at + 1] = tag.nameEnd;
            places[at + 2] = Math.max(tag.valueStart, 0);
            places[at + 3] = tag.valueStart < 0 ? 0 : tag.valueEnd;
        }
        return false;
    }

    /** Whether a second name comes again too. Without a blank line, an exact copy of the tags is still one game. */
    private boolean othersRepeat(int repeated, boolean apart) {
        boolean differs = apart || !hasValue(repeated, lexer.tag);
        boolean others = false;
        ahead.end = lexer.end;
        for (int i = 0; i < MOST_TAGS && !(others && differs) && ahead.next() == Token.TAG; i++) {
            int earlier = find(ahead.tag);
            if (earlier == repeated) {
                break;
            } else if (earlier >= 0) {
                others = true;
                differs |= !hasValue(earlier, ahead.tag);
            }
        }
        return others && differs;
    }

    /** The first remembered tag of this name, or -1. */
    private int find(TagScanner tag) {
        byte[] bytes = lexer.text.bytes;
        for (int i = 0; i < count; i++) {
            if (TagText.isSameName(bytes, places[4 * i], places[4 * i + 1], bytes, tag.nameStart, tag.nameEnd)) {
                return i;
            }
        }
        return -1;
    }

    private boolean hasValue(int earlier, TagScanner tag) {
        byte[] bytes = lexer.text.bytes;
        return tag.valueStart >= 0
                && Arrays.equals(
                        bytes, places[4 * earlier + 2], places[4 * earlier + 3], bytes, tag.valueStart, tag.valueEnd);
    }
}
