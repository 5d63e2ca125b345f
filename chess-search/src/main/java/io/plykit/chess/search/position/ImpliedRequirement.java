package io.plykit.chess.search.position;

import static io.plykit.chess.archive.batch.PositionPattern.BLACK;
import static io.plykit.chess.archive.batch.PositionPattern.WHITE;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.search.position.Requirement.AllOf;
import io.plykit.chess.search.position.Requirement.AnyOf;
import io.plykit.chess.search.where.Expression;
import io.plykit.chess.search.where.MovePattern;
import io.plykit.chess.search.where.Operator;
import java.util.ArrayList;
import java.util.List;

/** Works out the {@link Requirement} of an expression. Where it can say nothing certain, it requires nothing. */
final class ImpliedRequirement {
    private static final int EITHER_SIDE = -1;
    private static final int ROLES = 6;

    private ImpliedRequirement() {}

    static Requirement of(Expression test) {
        return ofPosition(test, EITHER_SIDE);
    }

    /** For a test that starts on a position of its own, whose pattern then counts as a whole. */
    private static Requirement ofPosition(Expression test, int knownMover) {
        PositionPattern pattern = ImpliedPattern.of(test);
        Requirement parts = of(test, knownMover == EITHER_SIDE ? moverIn(test) : knownMover);
        return pattern == PositionPattern.ANY ? parts : new AllOf(List.of(new Requirement.Fits(pattern), parts));
    }

    private static int moverIn(Expression test) {
        return switch (test.operator()) {
            case WTM -> WHITE;
            case BTM -> BLACK;
            case AND -> Math.max(moverIn(test.first()), moverIn(test.second()));
            default -> EITHER_SIDE;
        };
    }

    private static Requirement of(Expression test, int mover) {
        return switch (test.operator()) {
            case AND, ATTACKS, ATTACKED_BY -> new AllOf(List.of(of(test.first(), mover), of(test.second(), mover)));
            case OR, UNION -> new AnyOf(List.of(ofPosition(test.first(), mover), ofPosition(test.second(), mover)));
            case INTERSECTION ->
                new AllOf(List.of(
                        of(narrowed(test.first(), test.second()), mover),
                        of(narrowed(test.second(), test.first()), mover)));
            case NEXT, PREVIOUS -> ofPosition(test.first(), mover == EITHER_SIDE ? mover : mover ^ 1);
            case WITHIN -> ofPosition(test.first(), EITHER_SIDE);
            case THROUGHOUT -> of(test.first(), mover);
            case LESS, AT_MOST, EQUAL -> ofComparison(test, mover);
            case MEN -> ofMen(test);
            case PLAYED ->
                mover == EITHER_SIDE
                        ? new AnyOf(List.of(ofMove(test, WHITE), ofMove(test, BLACK)))
                        : ofMove(test, mover);
            case CHECKMATE -> new Requirement.EndsInMate();
            default -> Requirement.NONE;
        };
    }

    /** Some men, on only those of their squares that another set can have. */
    private static Expression narrowed(Expression set, Expression other) {
        return set.operator() == Operator.MEN ? Expression.ofMen(set.men(), set.value() & possibleSquares(other)) : set;
    }

    private static long possibleSquares(Expression set) {
        return switch (set.operator()) {
            case MEN, SQUARES -> set.value();
            case INTERSECTION -> possibleSquares(set.first()) & possibleSquares(set.second());
            case UNION -> possibleSquares(set.first()) | possibleSquares(set.second());
            case ATTACKS, ATTACKED_BY -> possibleSquares(set.first());
            default -> Expression.ALL_SQUARES;
        };
    }

    /** A count that must be above zero needs its set. */
    private static Requirement ofComparison(Expression test, int mover) {
        boolean isSwapped = test.operator() == Operator.EQUAL && test.first().operator() == Operator.COUNT;
        Expression bound = isSwapped ? test.second() : test.first();
        Expression count = isSwapped ? test.first() : test.second();
        boolean needsSome = bound.operator() == Operator.CONSTANT
                && count.operator() == Operator.COUNT
                && (bound.value() > 0 || test.operator() == Operator.LESS);
        return needsSome ? of(count.first(), mover) : Requirement.NONE;
    }

    private static Requirement ofMen(Expression men) {
        if (men.value() == Expression.ALL_SQUARES) {
            return Requirement.NONE;
        }
        var kinds = new ArrayList<Requirement>();
        for (int kind = 0; kind < 2 * ROLES; kind++) {
            if ((men.men() >> kind & 1) != 0) {
                kinds.add(new Requirement.Stood(kind / ROLES, kind % ROLES, men.value()));
            }
        }
        return new AnyOf(kinds);
    }

    private static Requirement ofMove(Expression played, int color) {
        MovePattern move = played.move();
        if (move != null && move.promotes()) {
            return new Requirement.Promotes(color, !move.mayPromoteToQueen());
        }
        return move == null || move.role() == MovePattern.ANY || move.target() == MovePattern.ANY
                ? Requirement.NONE
                : new Requirement.Stood(color, move.role(), 1L << move.target());
    }
}
