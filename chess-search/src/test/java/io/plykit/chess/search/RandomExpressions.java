package io.plykit.chess.search;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Seeded random expressions, each both as text and as a plain function of a {@link NaiveLine}. */
final class RandomExpressions {
    /** A set is its bits, a test is 0 or 1, and a number that is unknown is null. */
    interface Value {
        Long at(NaiveLine line, int ply);
    }

    record Term(String text, Value value) {
        Long at(NaiveLine line, int ply) {
            return value.at(line, ply);
        }

        boolean holds(NaiveLine line, int ply) {
            return at(line, ply) != 0;
        }
    }

    private interface Test {
        boolean at(NaiveLine line, int ply);
    }

    private interface SquareTest {
        boolean at(NaiveLine line, int ply, int square);
    }

    private final Random random;

    RandomExpressions(long seed) {
        random = new Random(new Random(seed).nextLong());
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Term test(String text, Test test) {
        return new Term(text, (line, ply) -> test.at(line, ply) ? 1L : 0L);
    }

    private static Term set(String text, SquareTest test) {
        return new Term(text, (line, ply) -> NaiveLine.squares(square -> test.at(line, ply, square)));
    }

    /** Most are conjunctions, which are rarely true, and from which the search works out patterns. */
    Term whole() {
        Term first = test(2);
        return random.nextInt(4) == 0 ? first : and(first, test(2));
    }

    private static Term and(Term a, Term b) {
        return test("(%s and %s)".formatted(a.text, b.text), (line, ply) -> a.holds(line, ply) && b.holds(line, ply));
    }

    private Term test(int depth) {
        int kind = random.nextInt(depth == 0 ? 5 : 12);
        if (kind < 5) {
            return kind < 2 ? set(depth) : kind == 2 ? comparison(depth) : kind == 3 ? played() : aboutPosition();
        }
        Term a = test(depth - 1);
        Term b = test(depth - 1);
        int span = 1 + random.nextInt(6);
        return switch (kind) {
            case 5, 6 -> and(a, b);
            case 7 ->
                test("(%s or %s)".formatted(a.text, b.text), (line, ply) -> a.holds(line, ply) || b.holds(line, ply));
            case 8 -> test("(not " + a.text + ")", (line, ply) -> !a.holds(line, ply));
            case 9 ->
                test(
                        "within(%d, %s)".formatted(span, a.text),
                        (line, ply) -> IntStream.rangeClosed(ply, ply + span)
                                .anyMatch(at -> line.has(at) && a.holds(line, at)));
            case 10 ->
                test(
                        "throughout(%d, %s)".formatted(span, a.text),
                        (line, ply) ->
                                IntStream.range(ply, ply + span).allMatch(at -> line.has(at) && a.holds(line, at)));
            default -> shifted(a, 0L);
        };
    }

    private Term shifted(Term term, Long ifMissing) {
        int step = pick(1, 1, -1);
        return new Term(
                (step > 0 ? "next(" : "previous(") + term.text + ")",
                (line, ply) -> line.has(ply + step) ? term.at(line, ply + step) : ifMissing);
    }

    private Term aboutPosition() {
        if (random.nextInt(3) == 0) {
            return event();
        }
        return pick(
                test("wtm", NaiveLine::isWhiteToMove),
                test("btm", (line, ply) -> !line.isWhiteToMove(ply)),
                test("check", (line, ply) -> line.positions().get(ply).isCheck()),
                test("checkmate", (line, ply) -> line.positions().get(ply).isCheckmate()),
                test("stalemate", (line, ply) -> line.positions().get(ply).isStalemate()));
    }

    /** The forms for which an index has a set of games. */
    private Term event() {
        boolean isWhite = random.nextBoolean();
        UnaryOperator<String> side = letters -> isWhite ? letters.toUpperCase() : letters;
        UnaryOperator<String> other = letters -> isWhite ? letters : letters.toUpperCase();
        Term attack = pick(
                both(
                        attack(all(side.apply("n")), all(other.apply("k")), true),
                        attack(all(side.apply("n")), all(other.apply("qr")), true)),
                attack(all(side.apply("qrbnp")), all(other.apply("k")), true),
                attack(all(other.apply("kqrbn")), all(side.apply("p")), false));
        Term pawns = all(side.apply("p"));
        int file = pick(3, 3, 4);
        int fewest = pick(1, 2);
        return pick(
                test(
                        "count(" + attack.text + ") >= " + fewest,
                        (line, ply) -> Long.bitCount(attack.at(line, ply)) >= fewest),
                test(
                        "(" + pawns.text + (char) ('a' + file) + "1-8 & isolated)",
                        (line, ply) -> (pawns.at(line, ply) & isolated(line, ply) & 0x0101010101010101L << file) != 0));
    }

    private static Term both(Term a, Term b) {
        return new Term("(%s & %s)".formatted(a.text, b.text), (line, ply) -> a.at(line, ply) & b.at(line, ply));
    }

    private static Term all(String letters) {
        return set("[" + letters + "]", (line, ply, square) -> letters.indexOf(line.at(ply, square)) >= 0);
    }

    private static Long isolated(NaiveLine line, int ply) {
        return line.pawnsWith(ply, false, (own, files, ranks) -> own && files == 1);
    }

    private Term played() {
        String move = pick(
                "N*f3",
                "Nf6",
                "*x*",
                "O-O",
                "O*",
                "*=[NBR]",
                "*=Q",
                "[a-d][45]",
                "R?[de]?",
                "K*e2",
                "exd5",
                "[!KQRBN]x*");
        String regex = move.replace("?", ".").replace("*", ".*").replace("[!", "[^");
        return test(
                "played(\"" + move + "\")",
                (line, ply) -> line.has(ply + 1) && line.sans().get(ply).matches(regex));
    }

    private Term comparison(int depth) {
        Term left = number(depth);
        int constant = random.nextInt(4);
        Term right = random.nextInt(3) > 0 ? new Term("" + constant, (line, ply) -> (long) constant) : number(0);
        String sign = pick("<", "<=", "=", "!=", ">=", ">");
        return test("(%s %s %s)".formatted(left.text, sign, right.text), (line, ply) -> {
            Long a = left.at(line, ply);
            Long b = right.at(line, ply);
            return a != null
                    && b != null
                    && (a < b ? List.of("<", "<=", "!=") : a > b ? List.of(">", ">=", "!=") : List.of("<=", "=", ">="))
                            .contains(sign);
        });
    }

    private Term number(int depth) {
        Term counted = random.nextBoolean() ? men() : set(Math.max(0, depth - 1));
        Term count =
                new Term("count(" + counted.text + ")", (line, ply) -> (long) Long.bitCount(counted.at(line, ply)));
        return switch (random.nextInt(8)) {
            case 0 -> new Term("ply - 30", (line, ply) -> ply - 30L);
            case 1 ->
                new Term(
                        "-balance",
                        (line, ply) -> IntStream.range(0, 64)
                                .mapToLong(square -> new int[] {0, -1, -3, -3, -5, -9, 1, 3, 3, 5, 9}
                                        ["PNBRQpnbrq".indexOf(line.at(ply, square)) + 1])
                                .sum());
            case 2 -> shifted(count, null);
            default -> count;
        };
    }

    private Term men() {
        String letters = pick("P", "p", "N", "n", "B", "b", "R", "Q", "q", "K", "k", "RQ", "Bb", "Pp", "QRqr");
        String name = letters.length() == 1 ? letters : "[" + letters + "]";
        if (random.nextBoolean()) {
            return set(name, (line, ply, square) -> letters.indexOf(line.at(ply, square)) >= 0);
        }
        int file = random.nextInt(8);
        int rank = random.nextInt(8);
        int files = pick(0, 0, random.nextInt(8 - file));
        int ranks = pick(0, 0, random.nextInt(8 - rank));
        String squares = (char) ('a' + file)
                + (files == 0 ? "" : "-" + (char) ('a' + file + files))
                + (rank + 1)
                + (ranks == 0 ? "" : "-" + (rank + ranks + 1));
        boolean isBare = random.nextInt(5) == 0;
        return set(
                (isBare ? "" : name) + squares,
                (line, ply, square) -> (isBare || letters.indexOf(line.at(ply, square)) >= 0)
                        && square % 8 >= file
                        && square % 8 <= file + files
                        && square / 8 >= rank
                        && square / 8 <= rank + ranks);
    }

    private Term namedSet() {
        return pick(
                set("white", (line, ply, square) -> Character.isUpperCase(line.at(ply, square))),
                set("black", (line, ply, square) -> Character.isLowerCase(line.at(ply, square))),
                set("empty", (line, ply, square) -> line.at(ply, square) == '.'),
                set("light", (line, ply, square) -> (square + square / 8) % 2 == 1),
                set("pinned", NaiveLine::isPinned),
                new Term("isolated", RandomExpressions::isolated),
                new Term("doubled", (line, ply) -> line.pawnsWith(ply, true, (own, files, ranks) -> own && files == 0)),
                new Term(
                        "passed",
                        (line, ply) ->
                                line.pawnsWith(ply, false, (own, files, ranks) -> !own && files <= 1 && ranks > 0)),
                new Term("from", (line, ply) -> line.moveSquare(ply, true)),
                new Term("to", (line, ply) -> line.moveSquare(ply, false)));
    }

    private Term set(int depth) {
        int kind = random.nextInt(depth == 0 ? 3 : 9);
        if (kind < 3) {
            return kind < 2 ? men() : namedSet();
        }
        Term a = set(depth - 1);
        Term b = set(depth - 1);
        return switch (kind) {
            case 3 -> both(a, b);
            case 4 -> new Term("(%s | %s)".formatted(a.text, b.text), (line, ply) -> a.at(line, ply) | b.at(line, ply));
            case 5 ->
                new Term("(%s & ~%s)".formatted(a.text, b.text), (line, ply) -> a.at(line, ply) & ~b.at(line, ply));
            case 6 -> shifted(a, 0L);
            default -> attack(a, b, kind == 7);
        };
    }

    private static Term attack(Term a, Term b, boolean isActive) {
        return new Term("(%s %s %s)".formatted(a.text, isActive ? "attacks" : "attackedby", b.text), (line, ply) -> {
            long own = a.at(line, ply);
            long others = b.at(line, ply);
            return NaiveLine.squares(square -> (own >> square & 1) != 0
                    && IntStream.range(0, 64)
                            .anyMatch(other -> (others >> other & 1) != 0
                                    && (isActive
                                            ? line.attacks(ply, square, other)
                                            : line.attacks(ply, other, square))));
        });
    }
}
