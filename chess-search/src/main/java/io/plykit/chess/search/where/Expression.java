package io.plykit.chess.search.where;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.where.Operator.ValueKind;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An expression of {@code --where}, as an immutable tree.
 *
 * @param value the squares of {@code MEN} and {@code SQUARES}, with a1 as bit 0; a {@code CONSTANT}, in thousandths; the
 *     number of positions of {@code WITHIN} and {@code THROUGHOUT}
 * @param men for {@code MEN}, one bit for each letter of {@link #LETTERS}
 * @param move for {@code PLAYED}
 * @param boardTest for {@code BOARD}
 */
public record Expression(
        Operator operator,
        List<Expression> operands,
        long value,
        int men,
        @Nullable MovePattern move,
        @Nullable Predicate<Board> boardTest) {
    /** White's men and then Black's, each in the order of {@link Board}'s roles. */
    public static final String LETTERS = "PNBRQKpnbrqk";

    /** Numbers are kept in thousandths, so that clocks compare exactly. */
    public static final long ONE = 1000;

    public static final long ALL_SQUARES = -1L;

    public static Expression of(Operator operator, Expression... operands) {
        return of(operator, 0, operands);
    }

    public static Expression of(Operator operator, long value, Expression... operands) {
        return new Expression(operator, List.of(operands), value, 0, null, null);
    }

    public static Expression ofMen(int men, long squares) {
        return new Expression(Operator.MEN, List.of(), squares, men, null, null);
    }

    public static Expression ofBoard(Predicate<Board> test) {
        return new Expression(Operator.BOARD, List.of(), 0, 0, null, test);
    }

    static Expression ofMove(MovePattern move) {
        return new Expression(Operator.PLAYED, List.of(), 0, 0, move, null);
    }

    public Expression first() {
        return operands.get(0);
    }

    public Expression second() {
        return operands.get(1);
    }

    public ValueKind type() {
        return operator == Operator.NEXT || operator == Operator.PREVIOUS ? first().type() : operator.type;
    }

    /** Whether this node, or one below it, has the operator. */
    public boolean uses(Operator wanted) {
        for (Expression operand : operands) {
            if (operand.uses(wanted)) {
                return true;
            }
        }
        return operator == wanted;
    }

    /** How many positions past the present one its value may depend on. */
    public long lookAhead() {
        long furthest = 0;
        for (Expression operand : operands) {
            furthest = Math.max(furthest, operand.lookAhead());
        }
        return furthest
                + switch (operator) {
                    case WITHIN, THROUGHOUT -> value;
                    case NEXT, PLAYED, FROM, TO, LAST, SPENT -> 1;
                    default -> 0;
                };
    }
}
