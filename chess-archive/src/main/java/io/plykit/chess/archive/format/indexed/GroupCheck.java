package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.text.GamePrinter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.Bytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Compares a group that was just written with its source, which the user may delete next. Decoding every game would take
 * half as long again as writing it. So the check takes the text between games, every game's tags, and all of each game
 * that is unusual or in a sample. A small group is checked whole.
 */
final class GroupCheck {
    private static final int ONE_GAME_IN = 128;
    private static final int SMALL_GROUP_BYTES = 1 << 19;

    private final Block source;
    private final int[] tagsEnds;
    private final BitSet checkedWhole = new BitSet();

    GroupCheck(Block source) {
        this.source = source;
        tagsEnds = new int[source.games()];
    }

    void addGame(int game, int tagsEnd, boolean isUnusual) {
        tagsEnds[game] = tagsEnd;
        checkedWhole.set(game, isUnusual || game % ONE_GAME_IN == 0 || source.text.length <= SMALL_GROUP_BYTES);
    }

    /** Throws if the columns do not give the source back, which would be a bug in the format. */
    void run(Columns columns) throws IOException {
        var printed = new Bytes(1 << 12, source.text.length + GamePrinter.SPARE_BYTES);
        int piece = 0;
        try {
            var text = new GroupText(columns);
            for (int game = 0; game <= tagsEnds.length; game++) {
                for (byte[] between : text.piecesBefore(game)) {
                    requireSame(between, between.length, piece, source.end(piece));
                    piece++;
                }
                if (game < tagsEnds.length) {
                    printed.length = 0;
                    boolean isWhole = checkedWhole.get(game);
                    if (isWhole) {
                        text.printGame(game, printed);
                    } else {
                        text.printer.printOnlyTags(game, printed);
                    }
                    requireSame(printed.array, printed.length, piece, isWhole ? source.end(piece) : tagsEnds[game]);
                    piece++;
                }
            }
            if (piece != source.pieces()) {
                throw new IOException("a piece is missing");
            }
        } catch (IOException | RuntimeException e) {
            int from = source.start(Math.min(piece, source.pieces()));
            String start = Bytes.string(source.text.array, from, Math.min(from + 120, source.text.length));
            throw new IOException(
                    "the indexed level would change the text that begins '" + start.replaceAll("[^ -~]", " ")
                            + "'; this is a bug in plykit, and '--level fast' avoids it",
                    e);
        }
    }

    private void requireSame(byte[] printed, int length, int piece, int end) throws IOException {
        if (!Arrays.equals(printed, 0, length, source.text.array, source.start(piece), end)) {
            throw new IOException("the text differs");
        }
    }
}
