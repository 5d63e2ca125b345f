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
    /** Is told that a piece has been printed to its end. */
    private interface PieceEnds {
        void accept(Splitter.Kind kind);
    }

    private GroupText() {}

    static Block print(Columns columns) throws IOException {
        int room = columns.textLength() + GamePrinter.SPARE_BYTES;
        var block = new Block(room, room);
        print(columns, null, block.text, block::endPiece);
        return block;
    }

    private static void print(Columns columns, @Nullable KnownWords known, Bytes out, PieceEnds ends)
            throws IOException {
        var tags = new StoredTags(columns);
        var lines = new StoredLines(columns, tags);
        var printer = new GamePrinter(columns, tags, lines, known);
        long[][] clocks = ClockColumn.read(columns, lines);
        int[][] evaluations = EvaluationColumn.read(columns, lines);
        Map<Integer, List<byte[]>> between = TextBetweenGames.read(columns);
        for (int game = 0; game <= columns.games(); game++) {
            for (byte[] piece : between.isEmpty() ? List.<byte[]>of() : between.getOrDefault(game, List.of())) {
                out.add(piece, 0, piece.length);
                ends.accept(Splitter.Kind.TEXT);
            }
            if (game < columns.games()) {
                printer.print(game, clocks[game], evaluations[game], out);
                ends.accept(lines.isOversized(game) ? Splitter.Kind.OVERSIZED_GAME : Splitter.Kind.GAME);
            }
        }
    }

    /**
     * Makes sure that a group that was just written gives its text back, since the user may delete the source next.
     *
     * @throws IOException if it does not, which would be a bug in the format
     */
    static void check(Columns columns, KnownWords known, Block source) throws IOException {
        var comparison = new Comparison(source);
        try {
            print(columns, known, comparison.printed, comparison);
        } catch (IOException | RuntimeException e) {
            throw comparison.failure(e);
        }
        if (comparison.piece != source.pieces()) {
            throw comparison.failure(null);
        }
    }

    /** Compares each piece as it is printed, so that one small buffer serves for all. */
    private static final class Comparison implements PieceEnds {
        final Block source;
        final Bytes printed;
        int piece;

        Comparison(Block source) {
            this.source = source;
            printed = new Bytes(1 << 12, source.text.length + GamePrinter.SPARE_BYTES);
        }

        @Override
        public void accept(Splitter.Kind kind) {
            if (piece == source.pieces()
                    || kind != source.kind(piece)
                    || !Arrays.equals(
                            printed.array,
                            0,
                            printed.length,
                            source.text.array,
                            source.start(piece),
                            source.end(piece))) {
                throw new IllegalStateException("the piece differs");
            }
            piece++;
            printed.length = 0;
        }

        IOException failure(@Nullable Exception cause) {
            int from = source.start(piece);
            String start = Bytes.string(source.text.array, from, Math.min(from + 120, source.text.length));
            return new IOException(
                    "the indexed level would change the text that begins '" + start.replaceAll("[^ -~]", " ")
                            + "'; this is a bug in plykit, and '--level fast' avoids it",
                    cause);
        }
    }
}
