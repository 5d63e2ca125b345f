package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.moves.KnownWords;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.notes.ClockColumn;
import io.plykit.chess.archive.format.indexed.notes.EvaluationColumn;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.format.indexed.text.GamePrinter;
import io.plykit.chess.archive.format.indexed.text.TextBetweenGames;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole group as the text that it was made from. */
final class GroupText {
    private GroupText() {}

    static Block print(Columns columns, @Nullable KnownWords known) throws IOException {
        var tags = new StoredTags(columns);
        var lines = new StoredLines(columns, tags);
        var printer = new GamePrinter(columns, tags, lines, known);
        long[][] clocks = ClockColumn.read(columns, lines);
        int[][] evaluations = EvaluationColumn.read(columns, lines);
        Map<Integer, List<byte[]>> between = TextBetweenGames.read(columns);
        int room = columns.textLength() + GamePrinter.SPARE_BYTES;
        var block = new Block(room, room);
        for (int game = 0; game <= columns.games(); game++) {
            for (byte[] piece : between.getOrDefault(game, List.of())) {
                block.add(piece, 0, piece.length, Splitter.Kind.TEXT);
            }
            if (game < columns.games()) {
                printer.print(game, clocks[game], evaluations[game], block.text);
                block.endPiece(lines.isOversized(game) ? Splitter.Kind.OVERSIZED_GAME : Splitter.Kind.GAME);
            }
        }
        return block;
    }

    /**
     * Makes sure that a group that was just written gives its text back, since the user may delete the source next.
     *
     * @throws IOException if it does not, which would be a fault of the format
     */
    static void check(Columns columns, KnownWords known, Block source) throws IOException {
        String advice = "; this is a bug in plykit, and '--level fast' avoids it";
        Block printed;
        try {
            printed = print(columns, known);
        } catch (IOException | RuntimeException e) {
            throw new IOException("the indexed level cannot read back what it wrote: " + e.getMessage() + advice, e);
        }
        int at = Arrays.mismatch(printed.text.array, 0, printed.text.length, source.text.array, 0, source.text.length);
        if (at >= 0 || printed.pieces() != source.pieces()) {
            String place = Bytes.string(source.text.array, Math.max(at - 60, 0), Math.max(at, 0));
            throw new IOException(
                    "the indexed level would change the text after '" + place.replaceAll("[^ -~]", " ") + "'" + advice);
        }
    }
}
