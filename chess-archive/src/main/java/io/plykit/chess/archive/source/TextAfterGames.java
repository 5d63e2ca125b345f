package io.plykit.chess.archive.source;

import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Gives each split all the text that follows its last game, which a block of an archive, or a very long text, may leave
 * to the next split. It looks one split ahead, and so decodes on the thread that reads.
 */
final class TextAfterGames implements Splits.Finder {
    private static final int LONGEST_TEXT = 64 << 20;

    private final String name;
    private final Splits splits;
    private boolean hasBegun;
    private Split.@Nullable OfText ahead;

    TextAfterGames(String name, Splits splits) {
        this.name = name;
        this.splits = splits;
    }

    @Override
    public @Nullable Split next() throws IOException {
        Split.OfText current = hasBegun ? ahead : nextAsText();
        hasBegun = true;
        if (current == null) {
            return null;
        }
        Block longer = null;
        do {
            ahead = nextAsText();
            int piecesOfText = ahead == null ? 0 : ahead.text().pieceOf(0);
            if (ahead != null && piecesOfText > 0 && current.games() > 0) {
                int length = current.text().text.length;
                if (longer == null) {
                    longer = new Block(length, length + LONGEST_TEXT);
                    addPieces(current.text(), current.text().pieces(), longer);
                }
                if (longer.text.length - length + ahead.text().start(piecesOfText) > LONGEST_TEXT) {
                    throw new IOException(name + ": game " + current.lastGame()
                            + " is followed by over 64 MiB of other text, which is too long for the column 'bytes'");
                }
                addPieces(ahead.text(), piecesOfText, longer);
            }
        } while (ahead != null && ahead.games() == 0);
        return longer == null ? current : new Split.OfText(longer, current.gamesBefore(), current.linesBefore());
    }

    private Split.@Nullable OfText nextAsText() throws IOException {
        Split split = splits.next();
        return split == null ? null : new Split.OfText(split.text(), split.gamesBefore(), split.linesBefore());
    }

    private static void addPieces(Block from, int count, Block to) {
        for (int piece = 0; piece < count; piece++) {
            Splitter.Kind kind = from.kind(piece);
            to.add(from.text.array, from.start(piece), from.end(piece), kind);
        }
    }
}
