package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.condition.PlyTest;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.where.Expression;
import io.plykit.chess.search.where.Operator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tests that must hold at one ply, divided into a pattern that a format can skip to, and the rest. It is immutable. Use
 * one for a whole search, since formats keep what they have worked out about a goal.
 */
public final class PlyTarget {
    final PositionPattern pattern;
    final PositionGoal goal;
    final boolean eitherColor;

    /** Whether some positions do not fit the pattern. */
    final boolean narrows;

    /** Whether so few positions fit it that skipping to them is quicker than working out the rest at every ply. */
    final boolean isWorthSkippingTo;

    /** Whether the pattern says more than the rest does. */
    final boolean needsPattern;

    /** What must hold besides the pattern. */
    final @Nullable Expression rest;

    /** The placements whose rights to castle and to capture en passant are compared. */
    final List<PlyTest.Placement> exact = new ArrayList<>();

    final long lookAhead;
    final boolean looksBack;
    final boolean readsTimeSpent;
    final boolean readsComments;

    private final long stableMaterial;

    private PlyTarget(List<PlyTest> tests, Reaches reaches) {
        PositionPattern all = PositionPattern.ANY;
        var expressions = new ArrayList<Expression>();
        boolean hasPattern = false;
        if (reaches.has(Option.AT_END)) {
            expressions.add(Expression.of(Operator.LAST));
        }
        for (PlyTest test : tests) {
            PositionPattern own = patternOf(test);
            hasPattern |= own != PositionPattern.ANY;
            all = all.and(own);
            if (test instanceof PlyTest.Where where) {
                expressions.add(where.expression());
            } else if (test instanceof PlyTest.Material material && material.stable() > 1) {
                expressions.add(lasts(material));
            } else if (test instanceof PlyTest.Placement placement && reaches.has(Option.EXACT)) {
                exact.add(placement);
            }
        }
        stableMaterial = tests.size() == 1
                        && expressions.size() == 1
                        && tests.get(0) instanceof PlyTest.Material only
                        && !reaches.has(Option.AT_END)
                ? only.stable()
                : 1;
        pattern = all;
        narrows = hasPattern;
        needsPattern = !tests.stream().allMatch(PlyTest.Where.class::isInstance);
        isWorthSkippingTo = needsPattern || isRare(pattern);
        eitherColor = reaches.has(Option.EITHER_COLOR);
        goal = new PositionGoal(pattern, eitherColor);
        rest = expressions.stream()
                .reduce((a, b) -> Expression.of(Operator.AND, a, b))
                .orElse(null);
        looksBack = rest != null && rest.uses(Operator.PREVIOUS);
        lookAhead = rest == null ? 0 : rest.lookAhead();
        readsTimeSpent = rest != null && rest.uses(Operator.SPENT);
        readsComments = rest != null && (rest.uses(Operator.CP) || rest.uses(Operator.CLOCK));
    }

    /** The targets that a game must all reach: one, or with {@link Option#APART} one for each test. */
    static List<PlyTarget> of(Reaches reaches) {
        return reaches.has(Option.APART)
                ? reaches.tests().stream()
                        .map(test -> new PlyTarget(List.of(test), reaches))
                        .toList()
                : List.of(new PlyTarget(reaches.tests(), reaches));
    }

    private static PositionPattern patternOf(PlyTest test) {
        if (test instanceof PlyTest.Placement placement) {
            return placement.pattern();
        } else if (test instanceof PlyTest.Pieces pieces) {
            return pieces.pattern();
        } else if (test instanceof PlyTest.Material material) {
            return material.pattern();
        }
        return ImpliedPattern.of(((PlyTest.Where) test).expression());
    }

    /** A king stays on its square for most of a game, and most positions have enough men. */
    private static boolean isRare(PositionPattern pattern) {
        for (int color = PositionPattern.WHITE; color <= PositionPattern.BLACK; color++) {
            for (int role = Board.PAWN; role < Board.KING; role++) {
                if (pattern.squares(color, role) != 0 || pattern.most(color, role) == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** None of the next positions has other material. */
    private static Expression lasts(PlyTest.Material material) {
        Expression differs = Expression.of(Operator.NOT, Expression.ofBoard(material.pattern()::hasMaterial));
        long positions = Math.min(material.stable() - 1, Integer.MAX_VALUE);
        return Expression.of(Operator.NOT, Expression.of(Operator.WITHIN, positions, differs));
    }

    /** A position that every match has. */
    public PositionGoal goal() {
        return goal;
    }

    /** What the main line of every match has, besides a position that fits the {@link #goal}. */
    public Requirement requirement() {
        Requirement asGiven = rest == null ? Requirement.NONE : ImpliedRequirement.of(rest);
        return eitherColor ? new Requirement.AnyOf(List.of(asGiven, asGiven.mirrored())) : asGiven;
    }

    /** Whether some positions do not fit the {@link #goal}. */
    public boolean narrows() {
        return narrows;
    }

    /** Whether it takes more to match than the {@link #goal} and the {@linkplain #hasRights rights}. */
    public boolean hasOtherTests() {
        return rest != null;
    }

    /** If it asks only for a material, for how many positions that must last. Otherwise it is 1. */
    public long stableMaterial() {
        return stableMaterial;
    }

    /** Whether a position has the rights to castle and to capture en passant that are asked for. */
    public boolean hasRights(Board board) {
        for (int i = 0; i < exact.size(); i++) {
            if (!exact.get(i).hasRights(board)) {
                return false;
            }
        }
        return true;
    }
}
