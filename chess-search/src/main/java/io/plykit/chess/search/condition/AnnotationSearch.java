package io.plykit.chess.search.condition;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Looks through the games of one batch for a comment, a glyph or a variation of some kind, and stops at the first. */
abstract class AnnotationSearch implements GameVisitor, GameTest.OfBatch {
    private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");

    private final Batch batch;
    boolean isFound;

    private AnnotationSearch(Batch batch) {
        this.batch = batch;
    }

    /** A text with each line break, and each run of white space, as one space. */
    static String onOneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ");
    }

    static AnnotationSearch forComment(Batch batch, Charset charset, Predicate<String> test) {
        return new AnnotationSearch(batch) {
            @Override
            public void comment(byte[] text, int from, int to) {
                isFound = isFound || test.test(onOneLine(new String(text, from, to - from, charset)));
            }
        };
    }

    static AnnotationSearch forProse(Batch batch) {
        var reader = new CommentReader();
        return new AnnotationSearch(batch) {
            @Override
            public void comment(byte[] text, int from, int to) {
                isFound = isFound || reader.read(text, from, to).hasProse();
            }
        };
    }

    static AnnotationSearch forGlyph(Batch batch, int wanted) {
        return new AnnotationSearch(batch) {
            @Override
            public void glyph(int number, byte[] text, int from, int to) {
                isFound |= number == wanted;
            }
        };
    }

    static AnnotationSearch forVariation(Batch batch) {
        return new AnnotationSearch(batch) {
            @Override
            public void startVariation() {
                isFound = true;
            }
        };
    }

    @Override
    public final boolean holds(int game) throws IOException {
        isFound = false;
        if (batch.mayBeAnnotated(game)) {
            batch.visit(game, this);
        }
        return isFound;
    }

    @Override
    public final void unread(Token token, byte[] text, int from, int to) {
        if (token == Token.COMMENT) {
            comment(text, from, to);
        }
    }

    @Override
    public final boolean wantsTags() {
        return false;
    }

    @Override
    public final boolean isDone() {
        return isFound;
    }
}
