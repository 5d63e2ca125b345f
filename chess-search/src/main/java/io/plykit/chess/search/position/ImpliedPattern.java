package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.where.Expression;
import io.plykit.chess.search.where.Operator;

/**
 * Finds a pattern that holds wherever an expression does. A format can skip to a pattern, and can tell that a game
 * never reaches it, so the expression is worked out at few plies.
 */
final class ImpliedPattern {
    private static final int ROLES = 6;

    private ImpliedPattern() {}

    /** The pattern is {@link PositionPattern#ANY} itself if the test implies nothing that a pattern can say. */
    static PositionPattern of(Expression test) {
        return with(PositionPattern.ANY, test);
    }

    private static PositionPattern with(PositionPattern pattern, Expression test) {
        return switch (test.operator()) {
            case AND, ATTACKS, ATTACKED_BY, INTERSECTION -> with(with(pattern, test.first()), test.second());
            case THROUGHOUT -> with(pattern, test.first());
            case WTM -> pattern.withTurn(PositionPattern.WHITE);
            case BTM -> pattern.withTurn(PositionPattern.BLACK);
            case MEN -> withMan(pattern, test);
            case NOT -> withCount(pattern, test.first(), 0, 0);
            case EQUAL, AT_MOST, LESS -> withComparison(pattern, test);
            default -> pattern;
        };
    }

    private static PositionPattern withMan(PositionPattern pattern, Expression men) {
        if (Integer.bitCount(men.men()) != 1 || Long.bitCount(men.value()) != 1) {
            return withCount(pattern, men, 1, PositionPattern.ANY_NUMBER);
        }
        int kind = Integer.numberOfTrailingZeros(men.men());
        return pattern.withPiece(kind / ROLES, kind % ROLES, Long.numberOfTrailingZeros(men.value()));
    }

    private static PositionPattern withComparison(PositionPattern pattern, Expression test) {
        boolean countsFirst = test.first().operator() == Operator.COUNT;
        Expression count = countsFirst ? test.first() : test.second();
        Expression bound = countsFirst ? test.second() : test.first();
        if (count.operator() != Operator.COUNT
                || bound.operator() != Operator.CONSTANT
                || bound.value() % Expression.ONE != 0) {
            return pattern;
        }
        int number = (int) Math.min(bound.value() / Expression.ONE, PositionPattern.ANY_NUMBER);
        int strict = test.operator() == Operator.LESS ? 1 : 0;
        boolean isEqual = test.operator() == Operator.EQUAL;
        return withCount(
                pattern,
                count.first(),
                isEqual || !countsFirst ? number + strict : 0,
                isEqual || countsFirst ? Math.max(0, number - strict) : PositionPattern.ANY_NUMBER);
    }

    /** A lower bound carries over to the whole board for one kind of man, and an upper one only from the whole board. */
    private static PositionPattern withCount(PositionPattern pattern, Expression men, int fewest, int most) {
        int atLeast = Integer.bitCount(men.men()) == 1 ? fewest : 0;
        int atMost = men.value() == Expression.ALL_SQUARES ? most : PositionPattern.ANY_NUMBER;
        PositionPattern counted = pattern;
        for (int kind = 0; kind < 2 * ROLES; kind++) {
            boolean isCounted = (men.men() >> kind & 1) != 0 && kind % ROLES != Board.KING;
            if (isCounted && (atLeast > 0 || atMost < PositionPattern.ANY_NUMBER)) {
                counted = counted.withCount(kind / ROLES, kind % ROLES, atLeast, atMost);
            }
        }
        return counted;
    }
}
