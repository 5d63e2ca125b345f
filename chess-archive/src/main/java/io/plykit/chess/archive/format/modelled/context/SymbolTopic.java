package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.format.modelled.mixing.Mixer;

/** What a coded flag or number is about. Each topic keeps statistics of its own, under an id that never changes. */
public enum SymbolTopic {
    PIECE(0),
    PIECE_LENGTH(1),
    TAG_PREFIX(2),
    CANDIDATE(3),
    FORM(4),
    VALUE(5),
    DIFFERENCE(6),
    SIGN(7),
    TIME(8),
    DIGITS(9),
    RANDOM_LENGTH(10),
    PLAYER(11),
    PLAYER_RANK(12),
    SET_UP(13),
    GAP(14),
    MARGIN(15),
    LINE_BREAK(16),
    SAME_WIDTH(17),
    WIDTH(18),
    MOVE_NUMBER(19),
    DOTS(20),
    SPELLING(21),
    WORD(22),
    GLYPH(23),
    TEMPLATE(24),
    COMMENT_NUMBER(25),
    COMMENT_NUMBER_STYLE(26),
    LINE_START(27),
    LINE_GOES_ON(28),
    LINE_AS_BEFORE(29);

    private final int id;

    SymbolTopic(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    /** This topic for one of several things, such as one tag, which then has statistics of its own too. */
    public int of(int thing) {
        return Mixer.hash(id, thing);
    }
}
