package io.plykit.chess.search.cleaning;

import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.pgn.visitor.GameVisitor;

/**
 * The text of one cleaned game. It is visited with the parts that stay, and is told of the others, since a text that is
 * edited in place has to take them out. Places are those that the visit gave.
 */
interface CleanedText extends GameVisitor {
    default void dropTag(int nameStart, int valueEnd) {}

    default void drop(Token token, int from, int to) {}

    /** The current move is left out, with all that follows it in its line. */
    default void cutLine() {}

    /** A comment stays, with other text. */
    void replaceComment(int from, int to, byte[] replacement);

    /** Gives a tag a value, as it is written between the quotes. It is added if the game lacks it. */
    void setTag(String name, byte[] value);

    /** The text, once the visit has ended. */
    byte[] text();
}
