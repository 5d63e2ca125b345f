package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.format.indexed.columns.Columns;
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
import java.util.List;
import java.util.Map;

/** Prints a stored group's text. */
final class GroupText {
    final GamePrinter printer;
    private final Columns columns;
    private final StoredLines lines;
    private final long[][] clocks;
    private final int[][] evaluations;
    private final Map<Integer, List<byte[]>> between;

    GroupText(Columns columns) throws IOException {
        this.columns = columns;
        var tags = new StoredTags(columns);
        lines = new StoredLines(columns, tags);
        printer = new GamePrinter(columns, tags, lines);
        clocks = ClockColumn.read(columns, lines);
        evaluations = EvaluationColumn.read(columns, lines);
        between = TextBetweenGames.read(columns);
    }

    /** The pieces that are no games and stand just before a game, or after the last. */
    List<byte[]> piecesBefore(int game) {
        return between.getOrDefault(game, List.of());
    }

    void printGame(int game, Bytes out) throws IOException {
        printer.print(game, clocks[game], evaluations[game], out);
    }

    Block printAll() throws IOException {
        int room = columns.textLength() + GamePrinter.SPARE_BYTES;
        var block = new Block(room, room);
        for (int game = 0; game <= columns.games(); game++) {
            for (byte[] piece : piecesBefore(game)) {
                block.add(piece, 0, piece.length, Splitter.Kind.TEXT);
            }
            if (game < columns.games()) {
                printGame(game, block.text);
                block.endPiece(lines.isOversized(game) ? Splitter.Kind.OVERSIZED_GAME : Splitter.Kind.GAME);
            }
        }
        return block;
    }
}
