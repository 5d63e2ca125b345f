package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.format.indexed.tags.TagWriter;
import io.plykit.chess.archive.format.indexed.text.GamePrinter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The quick way to code a group again when an edit has changed only values of tags: new columns for the tags, beside the
 * old ones for all else. No move is parsed or coded. The result is checked against the edited text, game by game.
 */
final class TagValueEdit {
    /** The other columns depend on these tags. */
    private static final List<String> TAGS_OF_THE_MOVES = List.of("FEN", "Variant", "Result");

    private TagValueEdit() {}

    /** Returns the edited group's payload, or null if more has changed than values of tags. */
    static byte @Nullable [] payload(Columns old, Block original, Block edited) throws IOException {
        if (edited.pieces() != original.pieces() || edited.games() != original.games()) {
            return null;
        }
        var tags = new TagWriter(edited.games());
        var parser = new GameParser();
        for (int piece = 0, game = 0; piece < edited.pieces(); piece++) {
            if (edited.kind(piece) != Splitter.Kind.TEXT) {
                parser.begin(edited.text.array, edited.start(piece), edited.end(piece));
                tags.add(game++, parser, edited.text.array);
            }
        }
        var writer = new ColumnsWriter();
        for (Column column : Column.values()) {
            writer.copy(column, old);
        }
        tags.writeTo(writer);
        byte[] payload = writer.finish(edited.games(), tags.everyTagHasAColumn());
        try {
            var columns = new Columns(PositionedBytes.of(payload), edited.text.length, IOException::new);
            return columns.tagNames().equals(old.tagNames()) && fits(old, original, columns, edited) ? payload : null;
        } catch (IOException | IllegalArgumentException misfit) {
            // The old templates name a tag that a game no longer has.
            return null;
        }
    }

    /** Whether each edited game is its tags as the new columns print them, and then the original's text after its tags. */
    private static boolean fits(Columns old, Block original, Columns columns, Block edited) throws IOException {
        var oldTags = new StoredTags(old);
        var newTags = new StoredTags(columns);
        for (String name : TAGS_OF_THE_MOVES) {
            if (!haveSameValues(oldTags.column(name), newTags.column(name))) {
                return false;
            }
        }
        var oldPrinter = new GamePrinter(old, oldTags, new StoredLines(old, oldTags));
        var newPrinter = new GamePrinter(columns, newTags, new StoredLines(columns, newTags));
        var expected = new Bytes(1 << 12, original.text.length + edited.text.length + GamePrinter.SPARE_BYTES);
        for (int piece = 0, game = 0; piece < edited.pieces(); piece++) {
            int rest = original.start(piece);
            expected.length = 0;
            if (original.kind(piece) != Splitter.Kind.TEXT) {
                oldPrinter.printOnlyTags(game, expected);
                rest += expected.length;
                expected.length = 0;
                newPrinter.printOnlyTags(game++, expected);
            }
            expected.add(original.text.array, rest, original.end(piece));
            if (edited.kind(piece) != original.kind(piece)
                    || !Arrays.equals(
                            expected.array,
                            0,
                            expected.length,
                            edited.text.array,
                            edited.start(piece),
                            edited.end(piece))) {
                return false;
            }
        }
        return true;
    }

    private static boolean haveSameValues(TagColumn one, TagColumn other) throws IOException {
        for (int game = 0; game < one.ids().length; game++) {
            int id = one.ids()[game];
            int otherId = other.ids()[game];
            boolean same = (id == TagColumn.MISSING || otherId == TagColumn.MISSING)
                    ? id == otherId
                    : Arrays.equals(
                            one.bytes(),
                            one.start(id),
                            one.end(id),
                            other.bytes(),
                            other.start(otherId),
                            other.end(otherId));
            if (!same) {
                return false;
            }
        }
        return true;
    }
}
