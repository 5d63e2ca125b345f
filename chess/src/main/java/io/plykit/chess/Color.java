package io.plykit.chess;

/** A side. */
public enum Color {
    WHITE,
    BLACK;

    /** Returns the other side. */
    public Color opposite() {
        return this == WHITE ? BLACK : WHITE;
    }
}
