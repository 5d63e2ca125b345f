package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Mixer;

/** What a flag or a number is about, which keeps their statistics apart. The order is part of the format. */
enum Topic {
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

    int id() {
        return ordinal();
    }

    /** This topic, for one of several things. */
    int of(int thing) {
        return Mixer.hash(ordinal(), thing);
    }
}
