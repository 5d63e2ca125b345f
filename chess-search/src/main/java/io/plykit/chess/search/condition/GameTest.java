package io.plykit.chess.search.condition;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.OpeningNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Predicate;

/** A test that looks past the tags, at one game at a time. */
public sealed interface GameTest extends Node {
    /** A test of the games of one batch, which belongs to the batch's thread. */
    interface OfBatch {
        boolean holds(int game) throws IOException;
    }

    OfBatch on(Batch batch, Charset charset) throws IOException;

    /** Whether an indexed archive has the answer without decoding moves or comments. */
    default boolean isCheap() {
        return false;
    }

    @Override
    default boolean needsMoves() {
        return true;
    }

    /** The game ended in one of these ways. */
    record ResultIn(Set<Result> results) implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> results.contains(batch.result(game));
        }

        @Override
        public boolean isCheap() {
            return true;
        }

        @Override
        public boolean needsMoves() {
            return false;
        }
    }

    /** The game's moves cannot be read. */
    record Unreadable() implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> !batch.isReadable(game);
        }

        @Override
        public boolean isCheap() {
            return true;
        }

        @Override
        public boolean needsMoves() {
            return false;
        }
    }

    /** The main line has one of these lengths. */
    record PliesIn(Ranges lengths) implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> batch.isReadable(game) && lengths.contains(batch.plies(game));
        }

        @Override
        public boolean isCheap() {
            return true;
        }
    }

    /** The opening that the moves reach has one of some numbers in the {@link OpeningTable}. Nobody may change them. */
    record OpeningIn(BitSet openings) implements GameTest {
        /** Those whose names fit a text, as {@link OpeningNames#finder} has it. */
        public static OpeningIn named(String text) {
            Predicate<String> fits = OpeningNames.finder(text);
            OpeningTable table = OpeningTable.shipped();
            var openings = new BitSet();
            for (int opening = 0; opening < table.size(); opening++) {
                openings.set(opening, fits.test(table.name(opening)));
            }
            return new OpeningIn(openings);
        }

        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> {
                int opening = batch.opening(game);
                return opening != OpeningTable.NONE && openings.get(opening);
            };
        }
    }

    /** A move of the main line has a clock. */
    record HasClocks() implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> batch.clocks(game).length > 0;
        }
    }

    /** A move of the main line has an evaluation. */
    record HasEvaluations() implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return game -> batch.evaluations(game).length > 0;
        }
    }

    /** A comment, in any line, has more than commands and an engine's note. */
    record HasProse() implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return AnnotationSearch.forProse(batch);
        }
    }

    /** The game has a variation. */
    record HasVariations() implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return AnnotationSearch.forVariation(batch);
        }
    }

    /** A comment, in any line, contains a text, whatever the case, accents and line breaks. */
    record CommentContains(String text) implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return AnnotationSearch.forComment(batch, charset, FoldedText.finder(AnnotationSearch.onOneLine(text)));
        }
    }

    /** A move, in any line, has the glyph with this number. */
    record HasGlyph(int number) implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            return AnnotationSearch.forGlyph(batch, number);
        }
    }

    /** The last position is checkmate, or else stalemate. */
    record EndsIn(boolean checkmate) implements GameTest {
        @Override
        public OfBatch on(Batch batch, Charset charset) {
            var generator = new MoveGenerator();
            return game -> {
                Board last = batch.mainLine(game).playToEnd();
                return last.inCheck() == checkmate && !generator.generate(last).canMove();
            };
        }
    }
}
