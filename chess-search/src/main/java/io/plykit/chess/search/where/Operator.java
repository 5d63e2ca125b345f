package io.plykit.chess.search.where;

import java.util.Locale;

/** What one node of an {@link Expression} computes. */
public enum Operator {
    /** The men of some kinds on some squares. */
    MEN(ValueKind.SQUARES),
    /** Some squares, whatever stands on them. */
    SQUARES(ValueKind.SQUARES),
    EMPTY(ValueKind.SQUARES),
    ISOLATED(ValueKind.SQUARES),
    DOUBLED(ValueKind.SQUARES),
    PASSED(ValueKind.SQUARES),
    PINNED(ValueKind.SQUARES),
    FROM(ValueKind.SQUARES),
    TO(ValueKind.SQUARES),
    COMPLEMENT(ValueKind.SQUARES),
    INTERSECTION(ValueKind.SQUARES),
    UNION(ValueKind.SQUARES),
    ATTACKS(ValueKind.SQUARES),
    ATTACKED_BY(ValueKind.SQUARES),

    CONSTANT(ValueKind.NUMBER),
    COUNT(ValueKind.NUMBER),
    PLY(ValueKind.NUMBER),
    BALANCE(ValueKind.NUMBER),
    CP(ValueKind.NUMBER),
    CLOCK(ValueKind.NUMBER),
    SPENT(ValueKind.NUMBER),
    PLUS(ValueKind.NUMBER),
    MINUS(ValueKind.NUMBER),

    LESS(ValueKind.TEST),
    AT_MOST(ValueKind.TEST),
    EQUAL(ValueKind.TEST),
    UNEQUAL(ValueKind.TEST),
    CHECK(ValueKind.TEST),
    CHECKMATE(ValueKind.TEST),
    STALEMATE(ValueKind.TEST),
    WTM(ValueKind.TEST),
    BTM(ValueKind.TEST),
    PLAYED(ValueKind.TEST),
    /** The position is the last of its line. */
    LAST(ValueKind.TEST),
    /** A test of the board that the language has no words for, such as the numbers of {@code --material}. */
    BOARD(ValueKind.TEST),
    WITHIN(ValueKind.TEST),
    THROUGHOUT(ValueKind.TEST),
    NOT(ValueKind.TEST),
    AND(ValueKind.TEST),
    OR(ValueKind.TEST),

    /** These two have the type of their operand. */
    NEXT(ValueKind.TEST),
    PREVIOUS(ValueKind.TEST);

    /** The kinds of value. A set of squares can stand for the test that it is not empty. */
    public enum ValueKind {
        SQUARES,
        NUMBER,
        TEST
    }

    final ValueKind type;

    Operator(ValueKind type) {
        this.type = type;
    }

    /** The word for an operator that is written as its own name. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
