package io.plykit.chess.pgn;

import io.plykit.chess.Move;
import java.io.UncheckedIOException;
import java.util.List;

/** A move with its annotations. It is immutable. */
public final class PgnMove {
    final List<EncodedText> before;
    final List<EncodedText> after;

    private final Move move;
    private final List<Integer> glyphs;
    private final List<List<PgnMove>> variations;

    PgnMove(
            Move move,
            List<EncodedText> before,
            List<EncodedText> after,
            List<Integer> glyphs,
            List<List<PgnMove>> variations) {
        this.move = move;
        this.before = before;
        this.after = after;
        this.glyphs = glyphs;
        this.variations = variations;
    }

    /** Returns a move without annotations. */
    public static PgnMove of(Move move) {
        return new PgnMove(move, List.of(), List.of(), List.of(), List.of());
    }

    /** Returns the move itself. */
    public Move move() {
        return move;
    }

    /**
     * Returns the comments after the move, without their braces and outer white space.
     *
     * @throws UncheckedIOException if one is not in the reader's encoding
     */
    public List<String> comments() {
        return EncodedText.decode(after);
    }

    /** Returns, like {@link #comments}, those that open a variation with this move. */
    public List<String> commentsBefore() {
        return EncodedText.decode(before);
    }

    /** Returns the numeric annotation glyphs. {@code !} is 1, {@code ?} is 2, {@code +-} is 18, and so on. */
    public List<Integer> glyphs() {
        return glyphs;
    }

    /** Returns the lines that could have been played instead of this move. */
    public List<List<PgnMove>> variations() {
        return variations;
    }

    /** Returns this move with one more comment after it. */
    public PgnMove withComment(String comment) {
        return new PgnMove(move, before, EncodedText.append(after, new EncodedText(comment)), glyphs, variations);
    }

    /**
     * Returns this move with one more glyph.
     *
     * @throws IllegalArgumentException if the glyph is not from 0 to 255
     */
    public PgnMove withGlyph(int glyph) {
        if (glyph < 0 || glyph > 255) {
            throw new IllegalArgumentException("a glyph is from 0 to 255, not " + glyph);
        }
        return new PgnMove(move, before, after, EncodedText.append(glyphs, glyph), variations);
    }

    /** Returns this move with one more line that could have been played instead. */
    public PgnMove withVariation(List<PgnMove> line) {
        return new PgnMove(move, before, after, glyphs, EncodedText.append(variations, List.copyOf(line)));
    }

    boolean isAnnotatedBeyondClock() {
        boolean onlyClock = after.isEmpty() || (after.size() == 1 && ClockText.isOnlyClock(after.get(0)));
        return !(before.isEmpty() && onlyClock && glyphs.isEmpty() && variations.isEmpty());
    }

    boolean isAnnotated() {
        return !(before.isEmpty() && after.isEmpty() && glyphs.isEmpty() && variations.isEmpty());
    }
}
