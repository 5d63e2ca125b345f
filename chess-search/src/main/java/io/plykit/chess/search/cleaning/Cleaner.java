package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.pgn.syntax.Variants;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.Glyphs;
import io.plykit.chess.pgn.visitor.TextVisit;
import io.plykit.chess.search.cleaning.CleaningRules.Annotation;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cleans games: it decides for each part of a game whether it stays. It is reused, and belongs to one thread. */
public final class Cleaner {
    private static final int NOT_CUT = -1;
    private static final byte[] FEN = bytes("FEN");
    private static final byte[] SET_UP = bytes("SetUp");
    private static final byte[] VARIANT = bytes("Variant");
    private static final byte[] PLY_COUNT = bytes("PlyCount");

    private final CleaningRules rules;
    private final Charset charset;
    private final @Nullable List<byte[]> keptTags;
    private final CommentStripper comments;
    private final TidyText tidyText = new TidyText();
    private final TextVisit visit = new TextVisit();

    /** The games' text is in this encoding, and so is what is added to it. */
    public Cleaner(CleaningRules rules, Charset charset) {
        this.rules = rules;
        this.charset = charset;
        List<String> names = rules.keptTags();
        keptTags = names == null ? null : names.stream().map(Cleaner::bytes).toList();
        comments = new CommentStripper(rules);
    }

    private static byte[] bytes(String ascii) {
        return ascii.getBytes(US_ASCII);
    }

    /** Returns null if the game is unreadable. */
    public byte @Nullable [] clean(byte[] text) {
        CleanedText out = rules.tidies() ? emptyTidyText() : new EditedText(text, visit.parser());
        return visit.visit(text, 0, text.length, new Filter(out)) ? withinLimit(out.text()) : null;
    }

    /** Returns null if the game is unreadable. A game that is written anew needs no text of its own. */
    public byte @Nullable [] clean(Batch batch, int game) throws IOException {
        if (!rules.tidies()) {
            return batch.isKnownUnreadable(game) ? null : clean(batch.text(game));
        }
        TidyText out = emptyTidyText();
        return batch.visit(game, new Filter(out)) ? withinLimit(out.text()) : null;
    }

    /** A game that has grown past the limit of size could not be read again, so it counts as unreadable. */
    private static byte @Nullable [] withinLimit(byte[] text) {
        return text.length > Splitter.LONGEST_GAME ? null : text;
    }

    private TidyText emptyTidyText() {
        tidyText.clear();
        return tidyText;
    }

    /** Hands on the parts of one game that stay. */
    private final class Filter implements GameVisitor {
        private final CleanedText out;
        private final @Nullable OpeningTags opening = rules.addsOpening() ? new OpeningTags() : null;
        private boolean hasPlyCount;
        private int depth;
        private int unreadDepth;

        /** The depth of the line whose rest is being left out. */
        private int cutDepth = NOT_CUT;

        Filter(CleanedText out) {
            this.out = out;
        }

        @Override
        public boolean wantsVariations() {
            return !rules.strips(Annotation.VARIATIONS);
        }

        @Override
        public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
            boolean namesOpening = opening != null && opening.take(text, nameStart, nameEnd, valueStart, valueEnd);
            if (namesOpening
                    || isListed(text, nameStart, nameEnd)
                    || setsUp(text, nameStart, nameEnd, valueStart, valueEnd)) {
                hasPlyCount |= TagText.isName(PLY_COUNT, text, nameStart, nameEnd);
                out.tag(text, nameStart, nameEnd, valueStart, valueEnd);
            } else {
                out.dropTag(nameStart, valueEnd);
            }
        }

        @Override
        public void startMoves(Board start) {
            if (opening != null) {
                opening.reach(start, 0);
            }
            out.startMoves(start);
        }

        @Override
        public void move(int ply, Board before, int move, Board after) {
            if (opening != null && depth == 0) {
                opening.reach(after, ply);
            }
            if (cutDepth == NOT_CUT && ply > rules.maxPlies()) {
                cutDepth = depth;
                out.cutLine();
            } else if (cutDepth == NOT_CUT) {
                out.move(ply, before, move, after);
            }
        }

        @Override
        public void glyph(int number, byte[] text, int from, int to) {
            if (isKept(
                    Token.GLYPH,
                    from,
                    to,
                    rules.strips(Annotation.GLYPHS) || (number == Glyphs.UNKNOWN && stripsOddText()))) {
                out.glyph(number, text, from, to);
            }
        }

        @Override
        public void comment(byte[] text, int from, int to) {
            if (keepsComment(text, from, to)) {
                out.comment(text, from, to);
            }
        }

        /** Whether a comment stays as it is. If not, this has dropped or replaced it. */
        private boolean keepsComment(byte[] text, int from, int to) {
            if (!isKept(Token.COMMENT, from, to, rules.strips(Annotation.COMMENTS))) {
                return false;
            }
            byte[] left = comments.strip(text, from, to);
            if (left != null && isKept(Token.COMMENT, from, to, left.length == 0)) {
                out.replaceComment(from, to, left);
            }
            return left == null;
        }

        @Override
        public void unread(Token token, byte[] text, int from, int to) {
            unreadDepth += token == Token.OPEN ? 1 : 0;
            boolean isInStrippedVariation = unreadDepth > 0 && !wantsVariations();
            unreadDepth -= token == Token.CLOSE ? 1 : 0;
            boolean isStripped = isInStrippedVariation
                    || stripsOddText()
                    || (token == Token.GLYPH && rules.strips(Annotation.GLYPHS));
            if (isKept(token, from, to, isStripped) && (token != Token.COMMENT || keepsComment(text, from, to))) {
                out.unread(token, text, from, to);
            }
        }

        /** Whether a token stays. One that is stripped is dropped here. */
        private boolean isKept(Token token, int from, int to, boolean isStripped) {
            if (isStripped) {
                out.drop(token, from, to);
            }
            return !isStripped && cutDepth == NOT_CUT;
        }

        @Override
        public void startVariation() {
            depth++;
            if (cutDepth == NOT_CUT) {
                out.startVariation();
            }
        }

        @Override
        public void endVariation() {
            if (cutDepth == NOT_CUT || cutDepth == depth) {
                cutDepth = NOT_CUT;
                out.endVariation();
            }
            depth--;
        }

        @Override
        public void end(Result result) {
            if (cutDepth != NOT_CUT && hasPlyCount) {
                out.setTag("PlyCount", bytes(Integer.toString(rules.maxPlies())));
            }
            if (opening != null) {
                opening.addMissing(out, charset);
            }
            out.end(result);
        }
    }

    /** The export format makes comments of unread text and of glyphs without a number. */
    private boolean stripsOddText() {
        return rules.tidies() && rules.strips(Annotation.COMMENTS);
    }

    private boolean isListed(byte[] text, int nameStart, int nameEnd) {
        for (int i = 0; keptTags != null && i < keptTags.size(); i++) {
            if (TagText.isName(keptTags.get(i), text, nameStart, nameEnd)) {
                return true;
            }
        }
        return keptTags == null;
    }

    /** Whether the moves would be misread without this tag. */
    private static boolean setsUp(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        if (TagText.isName(VARIANT, text, nameStart, nameEnd)) {
            return !Variants.isOrdinary(new String(text, valueStart, valueEnd - valueStart, ISO_8859_1));
        }
        return TagText.isName(FEN, text, nameStart, nameEnd)
                || (TagText.isName(SET_UP, text, nameStart, nameEnd) && text[valueStart] == '1');
    }
}
