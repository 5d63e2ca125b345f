package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Move;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.Glyphs;
import java.io.UncheckedIOException;
import java.util.List;

/** A move with its annotations. It is immutable. */
public final class PgnMove {
    private final List<EncodedText> before;
    final List<EncodedText> after;

    private final Move move;
    private final List<Integer> glyphs;
    private final List<EncodedText> symbols;
    private final List<List<PgnMove>> variations;

    PgnMove(
            Move move,
            List<EncodedText> before,
            List<EncodedText> after,
            List<Integer> glyphs,
            List<EncodedText> symbols,
            List<List<PgnMove>> variations) {
        this.move = move;
        this.before = before;
        this.after = after;
        this.glyphs = glyphs;
        this.symbols = symbols;
        this.variations = variations;
    }

    /** Returns a move without annotations. */
    public static PgnMove of(Move move) {
        return new PgnMove(move, List.of(), List.of(), List.of(), List.of(), List.of());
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

    /**
     * Returns the glyphs that have no number, as they are written. {@link PgnWriter} makes comments of them.
     *
     * @throws UncheckedIOException if one is not in the reader's encoding
     */
    public List<String> unknownGlyphs() {
        return EncodedText.decode(symbols);
    }

    /** Returns the lines that could have been played instead of this move. */
    public List<List<PgnMove>> variations() {
        return variations;
    }

    /** Returns this move with one more comment after it. */
    public PgnMove withComment(String comment) {
        return new PgnMove(
                move, before, EncodedText.append(after, new EncodedText(comment)), glyphs, symbols, variations);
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
        return new PgnMove(move, before, after, EncodedText.append(glyphs, glyph), symbols, variations);
    }

    /** Returns this move with one more line that could have been played instead. */
    public PgnMove withVariation(List<PgnMove> line) {
        return new PgnMove(move, before, after, glyphs, symbols, EncodedText.append(variations, List.copyOf(line)));
    }

    /** Hands a visitor a line that starts on this board, after so many plies. */
    static void handOver(List<PgnMove> line, Board start, int plies, GameVisitor visitor) {
        Board board = start;
        int ply = plies;
        for (PgnMove each : line) {
            // Playing the move on a position is what refuses an illegal one.
            Board next = Bridge.board(Bridge.position(board).play(each.move));
            EncodedText.handOver(each.before, visitor);
            visitor.move(ply + 1, board, Bridge.packed(board, each.move), next);
            each.glyphs.forEach(number -> handOverGlyph(number, "$" + number, visitor));
            each.unknownGlyphs().forEach(symbol -> handOverGlyph(Glyphs.UNKNOWN, symbol, visitor));
            EncodedText.handOver(each.after, visitor);
            for (List<PgnMove> variation : each.variations) {
                if (!variation.isEmpty()) {
                    visitor.startVariation();
                    handOver(variation, board, ply, visitor);
                    visitor.endVariation();
                }
            }
            board = next;
            ply++;
        }
    }

    private static void handOverGlyph(int number, String written, GameVisitor visitor) {
        byte[] text = written.getBytes(UTF_8);
        visitor.glyph(number, text, 0, text.length);
    }

    boolean isAnnotatedBeyondClock() {
        boolean onlyClock = after.isEmpty() || (after.size() == 1 && ClockText.isOnlyClock(after.get(0)));
        return !(before.isEmpty() && onlyClock && glyphs.isEmpty() && symbols.isEmpty() && variations.isEmpty());
    }

    boolean isAnnotated() {
        return !(before.isEmpty() && after.isEmpty() && glyphs.isEmpty() && symbols.isEmpty() && variations.isEmpty());
    }
}
