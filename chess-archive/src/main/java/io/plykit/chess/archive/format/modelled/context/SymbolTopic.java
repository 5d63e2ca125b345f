package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.format.modelled.mixing.Mixer;

/** What a flag or a number is about, which keeps their statistics apart. The order is part of the format. */
public enum SymbolTopic {
    PIECE,
    PIECE_LENGTH,
    LEAD,
    CANDIDATE,
    FORM,
    VALUE,
    DIFFERENCE,
    SIGN,
    TIME,
    DIGITS,
    RANDOM_LENGTH,
    PLAYER,
    PLAYER_RANK,
    SET_UP,
    GAP,
    MARGIN,
    LINE_BREAK,
    SAME_WIDTH,
    WIDTH,
    MOVE_NUMBER,
    DOTS,
    SPELLING,
    WORD,
    GLYPH,
    TEMPLATE,
    FIGURE,
    FIGURE_STYLE,
    LINE_START,
    LINE_GOES_ON,
    LINE_AS_BEFORE;

    public int id() {
        return ordinal();
    }

    /** This topic, for one of several things. */
    public int of(int thing) {
        return Mixer.hash(ordinal(), thing);
    }
}
