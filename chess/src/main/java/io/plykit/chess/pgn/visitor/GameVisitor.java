package io.plykit.chess.pgn.visitor;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.syntax.Token;

/**
 * Takes one game, part by part, from whatever holds it. The calls come in this order:
 *
 * <pre>
 * game       tag*  startMoves  line  warning*  end
 * line       comment*  (move  (glyph | comment | variation)*)*
 * variation  startVariation  line  endVariation
 * </pre>
 *
 * A variation has at least one move, and replaces the last move of the line around it. One that has only comments
 * gives them to that move. {@link #unread} may come anywhere in a line. An unreadable game stops early, with no
 * {@link #end}.
 *
 * <p>Text is a part of an array, in the source's encoding. Arrays and boards are reused: do not change them, and copy
 * what you keep.
 */
public interface GameVisitor {
    /** A tag, whose value still has its backslashes. Of two with one name, in any case, the later counts. */
    default void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {}

    default void startMoves(Board start) {}

    /** A legal move, packed as its player saw the board. It is this ply of its line, counted from 1 at the game's start. */
    default void move(int ply, Board before, int move, Board after) {}

    /** A glyph of the line's last move: its number or {@link Glyphs#UNKNOWN}, and how it is written. */
    default void glyph(int number, byte[] text, int from, int to) {}

    /** A comment without its braces or semicolon. It follows the line's last move, or opens the line. */
    default void comment(byte[] text, int from, int to) {}

    default void startVariation() {}

    default void endVariation() {}

    /**
     * A token that belongs to no move: it stands after a variation's first bad move, in a variation that is not wanted
     * or comes before the game's first move, or in a line without moves. A comment is without its braces here too.
     */
    default void unread(Token token, byte[] text, int from, int to) {}

    /** Something that the reader left out or overruled. It comes only if {@link #wantsWarnings}. */
    default void warning(PgnWarning warning) {}

    default void end(Result result) {}

    /** Saying no spares a format that stores tags by column from reading them. */
    default boolean wantsTags() {
        return true;
    }

    /** Saying no spares playing their moves. */
    default boolean wantsVariations() {
        return true;
    }

    default boolean wantsWarnings() {
        return false;
    }

    /** Asked after each move. Saying yes ends the visit there, so a later fault may go unseen. */
    default boolean isDone() {
        return false;
    }
}
