package io.plykit.chess.search.position;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.search.where.Expression;
import io.plykit.chess.search.where.Operator;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out an {@link Expression} along one line. Every value is a {@code long}: a set of squares as White sees them, a
 * number in thousandths or {@link PlyNumbers#UNKNOWN}, or a test's 0 or 1. It belongs to one thread.
 *
 * <p>The plies that it is asked about must not fall between two calls of {@link #reset}. Then neither do those that any
 * node is asked about, so {@code within} and {@code throughout} remember how far they have looked, and cost one step a
 * ply however far they reach.
 */
final class Evaluator {
    private static final int NOWHERE = -1;

    private final Expression expression;
    private final Operator operator;
    private final long constant;
    private final boolean isNumber;
    private final @Nullable Evaluator first;
    private final @Nullable Evaluator second;
    private final PlyWindow line;
    private final PlyNumbers numbers;
    private @Nullable MoveGenerator generator;

    /** For {@code within} and {@code throughout}: the first ply not yet looked at, and the last one that decided. */
    private int unseen;

    private int decisive = NOWHERE;

    Evaluator(Expression expression, PlyWindow line, PlyNumbers numbers) {
        this.expression = expression;
        this.line = line;
        this.numbers = numbers;
        operator = expression.operator();
        constant = expression.value();
        isNumber = expression.type() == Operator.ValueKind.NUMBER;
        first = expression.operands().isEmpty() ? null : new Evaluator(expression.first(), line, numbers);
        second = expression.operands().size() < 2 ? null : new Evaluator(expression.second(), line, numbers);
    }

    /** Forgets the line so far. */
    void reset() {
        unseen = 0;
        decisive = NOWHERE;
        if (first != null) {
            first.reset();
        }
        if (second != null) {
            second.reset();
        }
    }

    /** The window must have the ply. */
    boolean holds(int ply) throws IOException {
        return value(ply) != 0;
    }

    private long first(int ply) throws IOException {
        return Objects.requireNonNull(first).value(ply);
    }

    private long second(int ply) throws IOException {
        return Objects.requireNonNull(second).value(ply);
    }

    private long value(int ply) throws IOException {
        return switch (operator) {
            case MEN -> SquareSets.men(line.board(ply), expression.men()) & constant;
            case SQUARES, CONSTANT -> constant;
            case AND -> truth(first(ply) != 0 && second(ply) != 0);
            case OR -> truth(first(ply) != 0 || second(ply) != 0);
            case NOT -> truth(first(ply) == 0);
            case COMPLEMENT -> ~first(ply);
            case UNION -> first(ply) | second(ply);
            case COUNT -> Expression.ONE * Long.bitCount(first(ply));
            case INTERSECTION, ATTACKS, ATTACKED_BY -> subset(first(ply), ply);
            case PLUS, MINUS, LESS, AT_MOST, EQUAL, UNEQUAL -> arithmetic(first(ply), second(ply));
            case NEXT -> firstIfThere(ply + 1);
            case PREVIOUS -> firstIfThere(ply - 1);
            case WITHIN -> truth(finds(true, ply, ply + constant));
            case THROUGHOUT -> truth(!finds(false, ply, ply + constant - 1) && line.has((int) (ply + constant - 1)));
            case FROM, TO, PLAYED -> line.has(ply + 1) ? ofMove(line.board(ply), line.moveFrom(ply)) : 0;
            case LAST -> truth(!line.has(ply + 1));
            default -> ofPosition(line.board(ply), ply);
        };
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private long subset(long squares, int ply) throws IOException {
        long other = squares == 0 ? 0 : second(ply);
        if (other == 0 || operator == Operator.INTERSECTION) {
            return squares & other;
        }
        return operator == Operator.ATTACKS
                ? SquareSets.attacking(line.board(ply), squares, other)
                : squares & SquareSets.attackedBy(line.board(ply), other);
    }

    private long arithmetic(long left, long right) {
        if (left == PlyNumbers.UNKNOWN || right == PlyNumbers.UNKNOWN) {
            return nothing();
        }
        return switch (operator) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case LESS -> truth(left < right);
            case AT_MOST -> truth(left <= right);
            case EQUAL -> truth(left == right);
            default -> truth(left != right);
        };
    }

    /** Unknown, empty or false. */
    private long nothing() {
        return isNumber ? PlyNumbers.UNKNOWN : 0;
    }

    private long firstIfThere(int ply) throws IOException {
        return line.has(ply) ? first(ply) : nothing();
    }

    /** Whether the operand is true, or else false, at some ply of the line from one to another. */
    private boolean finds(boolean wanted, int from, long to) throws IOException {
        unseen = Math.max(unseen, from);
        while (decisive < from && unseen <= to && line.has(unseen)) {
            decisive = (first(unseen) != 0) == wanted ? unseen : NOWHERE;
            unseen++;
        }
        return decisive >= from;
    }

    private long ofMove(Board board, int move) {
        return switch (operator) {
            case FROM -> SquareSets.origin(board, move);
            case TO -> SquareSets.target(board, move);
            default -> truth(Objects.requireNonNull(expression.move()).matches(board, move));
        };
    }

    private long ofPosition(Board board, int ply) throws IOException {
        return switch (operator) {
            case EMPTY -> ~SquareSets.turned(board, board.occupied());
            case ISOLATED -> SquareSets.isolated(board);
            case DOUBLED -> SquareSets.doubled(board);
            case PASSED -> SquareSets.passed(board);
            case PINNED -> SquareSets.pinned(board);
            case PLY -> Expression.ONE * ply;
            case BALANCE -> Expression.ONE * SquareSets.balance(board);
            case CP -> numbers.centipawns(ply, line.isMirrored());
            case CLOCK -> numbers.clock(ply);
            case SPENT -> numbers.spent(ply);
            case WTM -> truth(board.flip == 0);
            case BTM -> truth(board.flip != 0);
            case CHECK -> truth(board.inCheck());
            case CHECKMATE -> truth(!line.has(ply + 1) && board.inCheck() && !canMove(board));
            case STALEMATE -> truth(playsNoRealMove(ply) && !board.inCheck() && !canMove(board));
            default -> truth(Objects.requireNonNull(expression.boardTest()).test(board));
        };
    }

    /** A stalemated player may still pass by a null move. */
    private boolean playsNoRealMove(int ply) throws IOException {
        return !line.has(ply + 1) || line.moveFrom(ply) == Moves.NULL;
    }

    private boolean canMove(Board board) {
        if (generator == null) {
            generator = new MoveGenerator();
        }
        return generator.generate(board).canMove();
    }
}
