package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.pgn.syntax.TagText;
import java.nio.charset.Charset;

/** Follows one game's main line, to fill in the tags {@code ECO} and {@code Opening} where they have no value. */
final class OpeningTags {
    private static final byte[] ECO = "ECO".getBytes(US_ASCII);
    private static final byte[] OPENING = "Opening".getBytes(US_ASCII);

    private final OpeningTable table = OpeningTable.shipped();
    private int opening = OpeningTable.NONE;
    private boolean hasCode;
    private boolean hasName;

    /** Looks at a tag of the game, and returns whether it is one of the two. */
    boolean take(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        boolean hasValue = false;
        for (int at = valueStart; at < valueEnd && !hasValue; at++) {
            hasValue = text[at] != '?' && text[at] != ' ';
        }
        boolean isCode = TagText.isName(ECO, text, nameStart, nameEnd);
        boolean isName = TagText.isName(OPENING, text, nameStart, nameEnd);
        hasCode = isCode ? hasValue : hasCode;
        hasName = isName ? hasValue : hasName;
        return isCode || isName;
    }

    void reach(Board board, int plies) {
        opening = table.after(opening, board, plies);
    }

    void addMissing(CleanedText out, Charset charset) {
        if (opening != OpeningTable.NONE && !hasCode) {
            out.setTag("ECO", table.eco(opening).getBytes(US_ASCII));
        }
        if (opening != OpeningTable.NONE && !hasName) {
            out.setTag("Opening", TagText.escape(table.name(opening)).getBytes(charset));
        }
    }
}
