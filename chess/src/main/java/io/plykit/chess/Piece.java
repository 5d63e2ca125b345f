package io.plykit.chess;

/** A piece of one side. */
public record Piece(Color color, Role role) {
    /** Returns the letter that FEN uses: a capital for White, and a small one for Black. */
    public char letter() {
        return color == Color.WHITE ? role.letter() : Character.toLowerCase(role.letter());
    }
}
