package io.plykit.chess.search.where;

import io.plykit.chess.search.tags.PlayerName;
import io.plykit.chess.search.where.Operator.ValueKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the language of {@code --where}. There is one method for each level of precedence, the loosest first. */
public final class ExpressionParser {
    private static final int LONGEST_TEXT = 4000;
    private static final int DEEPEST_NESTING = 50;

    /** Each term is worked out about once a ply, so this bounds the work. The terms of motifs count too. */
    private static final int MOST_TERMS = 1000;

    private static final int MOST_POSITIONS = 100_000;
    private static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;
    private static final int WHITE_MEN = 0x3F;

    private static final List<Operator> PLAIN_WORDS = List.of(
            Operator.EMPTY,
            Operator.ISOLATED,
            Operator.DOUBLED,
            Operator.PASSED,
            Operator.PINNED,
            Operator.FROM,
            Operator.TO,
            Operator.PLY,
            Operator.BALANCE,
            Operator.CP,
            Operator.CLOCK,
            Operator.SPENT,
            Operator.CHECK,
            Operator.CHECKMATE,
            Operator.STALEMATE,
            Operator.WTM,
            Operator.BTM);

    private static final Map<String, Expression> NAMED_SETS = Map.of(
            "white", Expression.ofMen(WHITE_MEN, Expression.ALL_SQUARES),
            "black", Expression.ofMen(WHITE_MEN << 6, Expression.ALL_SQUARES),
            "dark", Expression.of(Operator.SQUARES, DARK_SQUARES),
            "light", Expression.of(Operator.SQUARES, ~DARK_SQUARES));

    private static final List<String> FUNCTIONS =
            List.of("count", "played", "within", "throughout", "next", "previous");

    private final Tokens tokens;
    private int depth;
    private int terms;

    private ExpressionParser(String text) {
        tokens = new Tokens(text);
    }

    /** Reads a test, or throws {@link ExpressionException}. */
    public static Expression parse(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new ExpressionException(LONGEST_TEXT, "an expression has at most 4,000 characters");
        }
        var parser = new ExpressionParser(text);
        return parser.whole(() -> parser.operand(ValueKind.TEST, parser::disjunction));
    }

    private Expression whole(Supplier<Expression> level) {
        Expression whole = level.get();
        if (!tokens.isAtEnd()) {
            int at = tokens.offset();
            throw new ExpressionException(
                    at, tokens.take(")") ? "this ')' closes nothing" : "an operator such as 'and' is missing");
        }
        return whole;
    }

    private Expression disjunction() {
        int start = tokens.offset();
        Expression left = conjunction();
        while (tokens.takeWord("or")) {
            left = term(Operator.OR, typed(ValueKind.TEST, left, start), operand(ValueKind.TEST, this::conjunction));
        }
        return left;
    }

    private Expression conjunction() {
        int start = tokens.offset();
        Expression left = negation();
        while (tokens.takeWord("and")) {
            left = term(Operator.AND, typed(ValueKind.TEST, left, start), operand(ValueKind.TEST, this::negation));
        }
        return left;
    }

    private Expression negation() {
        return tokens.takeWord("not")
                ? term(Operator.NOT, nested(() -> operand(ValueKind.TEST, this::negation)))
                : comparison();
    }

    private Expression comparison() {
        int start = tokens.offset();
        Expression left = sum();
        for (String sign : List.of("<=", ">=", "!=", "==", "<", ">", "=")) {
            if (tokens.take(sign)) {
                typed(ValueKind.NUMBER, left, start);
                Expression right = operand(ValueKind.NUMBER, this::sum);
                return switch (sign) {
                    case "<" -> term(Operator.LESS, left, right);
                    case ">" -> term(Operator.LESS, right, left);
                    case "<=" -> term(Operator.AT_MOST, left, right);
                    case ">=" -> term(Operator.AT_MOST, right, left);
                    case "!=" -> term(Operator.UNEQUAL, left, right);
                    default -> term(Operator.EQUAL, left, right);
                };
            }
        }
        return left;
    }

    private Expression sum() {
        int start = tokens.offset();
        Expression left = union();
        for (boolean adds; (adds = tokens.take("+")) || tokens.take("-"); ) {
            Operator operator = adds ? Operator.PLUS : Operator.MINUS;
            left = term(operator, typed(ValueKind.NUMBER, left, start), operand(ValueKind.NUMBER, this::union));
        }
        return left;
    }

    private Expression union() {
        int start = tokens.offset();
        Expression left = intersection();
        while (tokens.take("|")) {
            left = term(
                    Operator.UNION,
                    typed(ValueKind.SQUARES, left, start),
                    operand(ValueKind.SQUARES, this::intersection));
        }
        return left;
    }

    private Expression intersection() {
        int start = tokens.offset();
        Expression left = attack();
        while (tokens.take("&")) {
            left = term(
                    Operator.INTERSECTION,
                    typed(ValueKind.SQUARES, left, start),
                    operand(ValueKind.SQUARES, this::attack));
        }
        return left;
    }

    private Expression attack() {
        int start = tokens.offset();
        Expression left = signed();
        for (boolean attacks; (attacks = tokens.takeWord("attacks")) || tokens.takeWord("attackedby"); ) {
            Operator operator = attacks ? Operator.ATTACKS : Operator.ATTACKED_BY;
            left = term(operator, typed(ValueKind.SQUARES, left, start), operand(ValueKind.SQUARES, this::signed));
        }
        return left;
    }

    private Expression signed() {
        if (tokens.take("~")) {
            return term(Operator.COMPLEMENT, nested(() -> operand(ValueKind.SQUARES, this::signed)));
        } else if (tokens.take("-")) {
            Expression zero = Expression.of(Operator.CONSTANT, 0);
            return term(Operator.MINUS, zero, nested(() -> operand(ValueKind.NUMBER, this::signed)));
        } else if (tokens.take("(")) {
            return closed(nested(this::disjunction));
        }
        Expression literal = tokens.takeSquares();
        literal = literal == null ? tokens.takeNumber() : literal;
        return counted(literal == null ? named() : literal);
    }

    private Expression named() {
        int start = tokens.offset();
        String word = tokens.word();
        String whole = tokens.hyphenatedWord();
        Expression plain = plainWord(word);
        boolean isKeyword = plain != null || FUNCTIONS.contains(word);
        String motif = isKeyword && whole.equals(word) ? null : Motifs.expressionOf(whole);
        if (motif != null) {
            tokens.take(whole);
            var parser = new ExpressionParser(motif);
            Expression expression = parser.whole(parser::disjunction);
            terms += parser.terms;
            return expression;
        } else if (!isKeyword) {
            throw new ExpressionException(start, whole.isEmpty() ? missingOperand() : unknownWord(whole));
        }
        tokens.take(word);
        if (plain != null) {
            return plain;
        }
        tokens.expect("(");
        return closed(nested(() -> call(word)));
    }

    private static @Nullable Expression plainWord(String word) {
        for (Operator operator : PLAIN_WORDS) {
            if (operator.word().equals(word)) {
                return Expression.of(operator);
            }
        }
        return NAMED_SETS.get(word);
    }

    private String missingOperand() {
        return (tokens.isAtEnd() ? "it ends too soon: " : "") + "a piece, a square, a number or a test is needed";
    }

    private static String unknownWord(String word) {
        if (word.matches("[KQRBN]?[a-h]?[1-8]?x[a-h][1-8]|O-O(-O)?")) {
            return "a move is written played(\"" + word + "\")";
        }
        var known = new ArrayList<>(FUNCTIONS);
        known.addAll(NAMED_SETS.keySet());
        known.addAll(Motifs.all().keySet());
        PLAIN_WORDS.forEach(operator -> known.add(operator.word()));
        String typed = word.toLowerCase(Locale.ROOT);
        known.sort(Comparator.<String>comparingInt(name -> PlayerName.slips(typed, name))
                .thenComparing(Comparator.naturalOrder()));
        boolean isNear = PlayerName.slips(typed, known.get(0)) <= Math.min(3, word.length() / 2);
        return "this is no set of squares, word or motif; "
                + (isNear ? "the nearest is '" + known.get(0) + "'" : "'plykit motifs' lists the motifs");
    }

    private Expression call(String function) {
        return switch (function) {
            case "count" -> Expression.of(Operator.COUNT, operand(ValueKind.SQUARES, this::disjunction));
            case "played" -> played();
            case "within" -> overPositions(Operator.WITHIN, 0);
            case "throughout" -> overPositions(Operator.THROUGHOUT, 1);
            case "next" -> Expression.of(Operator.NEXT, disjunction());
            default -> Expression.of(Operator.PREVIOUS, disjunction());
        };
    }

    private Expression played() {
        int start = tokens.offset();
        String move = tokens.takeQuoted();
        if (move == null) {
            throw new ExpressionException(start, "the move needs quotes, as in played(\"Bxh7\")");
        }
        try {
            return Expression.ofMove(new MovePattern(move));
        } catch (IllegalArgumentException e) {
            throw new ExpressionException(start, String.valueOf(e.getMessage()));
        }
    }

    private Expression overPositions(Operator operator, int fewest) {
        int start = tokens.offset();
        Expression number = tokens.takeNumber();
        long positions = number == null || number.value() % Expression.ONE != 0 ? -1 : number.value() / Expression.ONE;
        if (positions < fewest || positions > MOST_POSITIONS) {
            throw new ExpressionException(start, "a number of positions from " + fewest + " to 100,000 is needed");
        }
        tokens.expect(",");
        return Expression.of(operator, positions, operand(ValueKind.TEST, this::disjunction));
    }

    private Expression closed(Expression inside) {
        tokens.expect(")");
        return inside;
    }

    private Expression nested(Supplier<Expression> level) {
        if (++depth > DEEPEST_NESTING) {
            throw new ExpressionException(tokens.offset(), "an expression nests at most 50 deep");
        }
        Expression inside = level.get();
        depth--;
        return inside;
    }

    private Expression term(Operator operator, Expression... operands) {
        return counted(Expression.of(operator, operands));
    }

    private Expression counted(Expression term) {
        if (++terms > MOST_TERMS) {
            throw new ExpressionException(
                    tokens.offset(), "an expression has at most 1,000 terms, with those of its motifs");
        }
        return term;
    }

    private Expression operand(ValueKind type, Supplier<Expression> level) {
        int start = tokens.offset();
        return typed(type, level.get(), start);
    }

    private static Expression typed(ValueKind wanted, Expression expression, int start) {
        ValueKind found = expression.type();
        if (found == wanted || (wanted == ValueKind.TEST && found == ValueKind.SQUARES)) {
            return expression;
        }
        throw new ExpressionException(
                start,
                switch (wanted) {
                    case TEST -> "this is a number where a test is needed; compare it, as in ply > 20";
                    case NUMBER ->
                        found == ValueKind.SQUARES
                                ? "these are squares where a number is needed; count(...) counts them"
                                : "this is a test where a number is needed";
                    case SQUARES ->
                        found == ValueKind.TEST
                                ? "this is a test where squares are needed; tests take 'and', 'or' and 'not'"
                                : "this is a number where squares are needed";
                });
    }
}
