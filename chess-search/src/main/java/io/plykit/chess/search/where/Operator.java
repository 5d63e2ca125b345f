package io.plykit.chess.search.where;

import java.util.Locale;

/** What one node of an {@link Expression} computes. */
public enum Operator {
    /** The men of some kinds on some squares. */
    MEN(Type.SQUARES),
    /** Some squares, whatever stands on them. */
    SQUARES(Type.SQUARES),
    EMPTY(Type.SQUARES),
    ISOLATED(Type.SQUARES),
    DOUBLED(Type.SQUARES),
    PASSED(Type.SQUARES),
    PINNED(Type.SQUARES),
    FROM(Type.SQUARES),
    TO(Type.SQUARES),
    COMPLEMENT(Type.SQUARES),
    INTERSECTION(Type.SQUARES),
    UNION(Type.SQUARES),
    ATTACKS(Type.SQUARES),
    ATTACKED_BY(Type.SQUARES),

    CONSTANT(Type.NUMBER),
    COUNT(Type.NUMBER),
    PLY(Type.NUMBER),
    BALANCE(Type.NUMBER),
    CP(Type.NUMBER),
    CLOCK(Type.NUMBER),
    SPENT(Type.NUMBER),
    PLUS(Type.NUMBER),
    MINUS(Type.NUMBER),

    LESS(Type.TEST),
    AT_MOST(Type.TEST),
    EQUAL(Type.TEST),
    UNEQUAL(Type.TEST),
    CHECK(Type.TEST),
    CHECKMATE(Type.TEST),
    STALEMATE(Type.TEST),
    WTM(Type.TEST),
    BTM(Type.TEST),
    PLAYED(Type.TEST),
    /** The position is the last of its line. */
    LAST(Type.TEST),
    /** A test of the board that the language has no words for, such as the numbers of {@code --material}. */
    BOARD(Type.TEST),
    WITHIN(Type.TEST),
    THROUGHOUT(Type.TEST),
    NOT(Type.TEST),
    AND(Type.TEST),
    OR(Type.TEST),

    /** These two have the type of their operand. */
    NEXT(Type.TEST),
    PREVIOUS(Type.TEST);

    /** The kinds of value. A set of squares can stand for the test that it is not empty. */
    public enum Type {
        SQUARES,
        NUMBER,
        TEST
    }

    final Type type;

    Operator(Type type) {
        this.type = type;
    }

    /** The word for an operator that is written as its own name. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
