package io.plykit.chess.search.position;

import static io.plykit.chess.archive.batch.PositionPattern.BLACK;
import static io.plykit.chess.archive.batch.PositionPattern.WHITE;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.index.segment.GameEvents;
import io.plykit.chess.search.position.Requirement.AllOf;
import io.plykit.chess.search.position.Requirement.AnyOf;
import io.plykit.chess.search.position.Requirement.HasEvent;
import io.plykit.chess.search.where.Expression;
import io.plykit.chess.search.where.MovePattern;
import io.plykit.chess.search.where.Operator;
import java.util.ArrayList;
import java.util.List;

/** Works out the {@link Requirement} of an expression. Where it can say nothing certain, it requires nothing. */
final class ImpliedRequirement {
    private static final int EITHER_SIDE = -1;
    private static final int ROLES = 6;
    private static final int ALL_ROLES = (1 << ROLES) - 1;

    private ImpliedRequirement() {}

    /** It leaves out the test's own {@link ImpliedPattern}, which is looked up anyway. */
    static Requirement of(Expression test) {
        return of(test, moverIn(test));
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
                        of(narrowed(test.second(), test.first()), mover),
                        ofIsolatedPawn(test),
                        ofKnightsFork(test.first(), test.second()),
                        ofKnightsFork(test.second(), test.first())));
            case NEXT, PREVIOUS -> ofPosition(test.first(), mover == EITHER_SIDE ? mover : mover ^ 1);
            case WITHIN -> ofPosition(test.first(), EITHER_SIDE);
            case THROUGHOUT -> of(test.first(), mover);
            case LESS, AT_MOST, EQUAL -> ofComparison(test, mover);
            case MEN -> ofMen(test);
            case PLAYED ->
                mover == EITHER_SIDE
                        ? new AnyOf(List.of(ofMove(test, WHITE), ofMove(test, BLACK)))
                        : ofMove(test, mover);
            case CHECKMATE ->
                new AnyOf(List.of(new HasEvent(WHITE, GameEvents.MATES), new HasEvent(BLACK, GameEvents.MATES)));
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
        if (!needsSome) {
            return Requirement.NONE;
        }
        boolean needsTwo = bound.value() + (test.operator() == Operator.LESS ? 1 : 0) > Expression.ONE;
        return new AllOf(List.of(of(count.first(), mover), needsTwo ? ofTwoAttacks(count.first()) : Requirement.NONE));
    }

    /** Whether a set has nothing but men of a colour with some roles, each of which is a bit. */
    private static boolean hasOnly(Expression set, int color, int roles) {
        return switch (set.operator()) {
            case MEN -> (set.men() & ~(roles << (ROLES * color))) == 0;
            case INTERSECTION -> hasOnly(set.first(), color, roles) || hasOnly(set.second(), color, roles);
            case UNION -> hasOnly(set.first(), color, roles) && hasOnly(set.second(), color, roles);
            case ATTACKS, ATTACKED_BY -> hasOnly(set.first(), color, roles);
            default -> false;
        };
    }

    /** The colour whose men, of some roles, are a set's first operand, while the other's are its second; or neither. */
    private static int colorOf(Expression set, int firstRoles, int secondRoles) {
        for (int color = WHITE; color <= BLACK; color++) {
            if (hasOnly(set.first(), color, firstRoles) && hasOnly(set.second(), color ^ 1, secondRoles)) {
                return color;
            }
        }
        return EITHER_SIDE;
    }

    /** For the men that are in both sets. */
    private static Requirement ofKnightsFork(Expression checking, Expression attacking) {
        if (checking.operator() != Operator.ATTACKS || attacking.operator() != Operator.ATTACKS) {
            return Requirement.NONE;
        }
        int color = colorOf(checking, 1 << Board.KNIGHT, 1 << Board.KING);
        return color != EITHER_SIDE && hasOnly(attacking.second(), color ^ 1, 1 << Board.QUEEN | 1 << Board.ROOK)
                ? new HasEvent(color, GameEvents.FORKS_WITH_A_KNIGHT)
                : Requirement.NONE;
    }

    /** For a set that has at least two squares. */
    private static Requirement ofTwoAttacks(Expression set) {
        if (set.operator() == Operator.ATTACKS) {
            int color = colorOf(set, ALL_ROLES, 1 << Board.KING);
            return color == EITHER_SIDE ? Requirement.NONE : new HasEvent(color, GameEvents.GIVES_DOUBLE_CHECK);
        } else if (set.operator() == Operator.ATTACKED_BY) {
            int color = colorOf(set, ALL_ROLES & ~(1 << Board.PAWN), 1 << Board.PAWN);
            return color == EITHER_SIDE
                    ? Requirement.NONE
                    : new HasEvent(color ^ 1, GameEvents.PAWNS_ATTACK_TWO_PIECES);
        }
        return Requirement.NONE;
    }

    private static Requirement ofIsolatedPawn(Expression both) {
        boolean isIsolated =
                both.first().operator() == Operator.ISOLATED || both.second().operator() == Operator.ISOLATED;
        for (int color = WHITE; color <= BLACK; color++) {
            if (isIsolated && hasOnly(both, color, ALL_ROLES) && (possibleSquares(both) & ~GameEvents.D_FILE) == 0) {
                return new HasEvent(color, GameEvents.HAS_ISOLATED_QUEENS_PAWN);
            }
        }
        return Requirement.NONE;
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
            return move.mayPromoteToQueen()
                    ? new Requirement.Promotes(color)
                    : new HasEvent(color, GameEvents.UNDERPROMOTES);
        }
        return move == null || move.role() == MovePattern.ANY || move.target() == MovePattern.ANY
                ? Requirement.NONE
                : new Requirement.Stood(color, move.role(), 1L << move.target());
    }
}
