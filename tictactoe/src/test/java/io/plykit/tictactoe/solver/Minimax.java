package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Plain minimax over every move, with a memo and no shortcut. It takes up to 64 cells. */
public final class Minimax {
    /** How many times over the seeded tests run. {@code -Dplykit.rounds=25} makes a longer run. */
    public static final int ROUNDS = Integer.getInteger("plykit.rounds", 1);

    private static final int WON = 100;

    /** Multiplying by an odd number loses nothing, and spreads the hash codes. */
    private record Key(long own, long other) {
        Key {
            own *= 0x9E3779B97F4A7C15L;
            other *= 0xC2B2AE3D27D4EB4FL;
        }
    }

    private final Shape shape;
    private final long all;
    private final long[] lines;
    private final Map<Key, Integer> values = new HashMap<>();

    public Minimax(Shape shape) {
        this(shape, straightLines(shape));
    }

    public Minimax(Shape shape, long[] lines) {
        this.shape = shape;
        this.lines = lines;
        all = shape.squares() == 64 ? -1 : (1L << shape.squares()) - 1;
    }

    private static long[] straightLines(Shape shape) {
        var found = new ArrayList<Long>();
        for (int cell = 0; cell < shape.squares(); cell++) {
            for (int way = 5; way < 9; way++) {
                long line = 0;
                for (int i = 0; i < shape.k(); i++) {
                    int row = cell / shape.cols() + i * (way / 3 - 1);
                    int col = cell % shape.cols() + i * (way % 3 - 1);
                    line |= shape.contains(row, col) ? 1L << (row * shape.cols() + col) : 0;
                }
                if (Long.bitCount(line) == shape.k()) {
                    found.add(line);
                }
            }
        }
        return found.stream().mapToLong(line -> line).toArray();
    }

    public Verdict verdict(Board board) {
        int mover = 1 + board.x.size() - board.o.size();
        int value = mover == 1 ? value(board.x.low(), board.o.low()) : value(board.o.low(), board.x.low());
        int plies = WON - Math.abs(value);
        return value == 0 ? Verdict.DRAW : new Verdict(value > 0 ? mover : 3 - mover, (plies + 1) / 2);
    }

    /** For the side to move: WON less the plies to a win, the negative of that for a loss, or 0. */
    private int value(long own, long other) {
        Integer known = values.get(new Key(own, other));
        if (known != null) {
            return known;
        }
        if (hasLine(other)) {
            return -WON;
        }
        long free = all & ~(own | other);
        int best = free == 0 ? 0 : -WON;
        for (; free != 0; free &= free - 1) {
            int value = -value(other, own | Long.lowestOneBit(free));
            best = Math.max(best, value - Integer.signum(value));
        }
        values.put(new Key(own, other), best);
        return best;
    }

    /** Whether the side to move has a line, or can force one within so many moves. The marks may be of any number. */
    public boolean moverWins(long own, long other, int moves) {
        int value = hasLine(own) ? WON : value(own, other);
        return value > 0 && (WON - value + 1) / 2 <= moves;
    }

    /** Whether an attacker who moves first fills a line, when the defender's lines do not count. */
    public boolean makerWins(long attacker, long defender) {
        return makerWins(attacker, defender, true, new HashMap<>());
    }

    private boolean makerWins(long attacker, long defender, boolean attacks, Map<Key, Boolean> memo) {
        long free = all & ~(attacker | defender);
        if (hasLine(attacker) || !hasLine(attacker | free)) {
            return hasLine(attacker);
        }
        Boolean known = memo.get(new Key(attacker, defender));
        if (known != null) {
            return known;
        }
        boolean wins = !attacks;
        for (; free != 0 && wins != attacks; free &= free - 1) {
            long cell = Long.lowestOneBit(free);
            wins = makerWins(attacker | (attacks ? cell : 0), defender | (attacks ? 0 : cell), !attacks, memo);
        }
        memo.put(new Key(attacker, defender), wins);
        return wins;
    }

    /** Whether the attacker wins within so many moves, by trying every move of both sides. */
    public boolean winsWithin(long attacker, long defender, int moves) {
        for (long free = all & ~(attacker | defender); free != 0 && moves > 0; free &= free - 1) {
            long after = attacker | Long.lowestOneBit(free);
            long replies = all & ~(after | defender);
            boolean wins = moves > 1 && replies != 0;
            if (hasLine(after)) {
                return true;
            }
            for (; replies != 0 && wins; replies &= replies - 1) {
                long replied = defender | Long.lowestOneBit(replies);
                wins = !hasLine(replied) && winsWithin(after, replied, moves - 1);
            }
            if (wins) {
                return true;
            }
        }
        return false;
    }

    private boolean hasLine(long marks) {
        for (long line : lines) {
            if ((marks & line) == line) {
                return true;
            }
        }
        return false;
    }

    /** The empty cells on which {@code own} would complete a line. */
    public long threats(long own, long other) {
        long threats = 0;
        for (long line : lines) {
            threats |= Long.bitCount(line & ~own) == 1 ? line & ~own : 0;
        }
        return threats & ~other;
    }

    /** The cells of a board that show this character. */
    public static long cells(Board board, char mark) {
        return Long.parseUnsignedLong(
                new StringBuilder(board.toString())
                        .reverse()
                        .toString()
                        .replace(mark, '1')
                        .replaceAll("[XO-]", "0"),
                2);
    }

    /** A board with this many empty cells. Few have a threat on them, since those are too easy to show much. */
    public Board randomBoard(Random random, int empty) {
        while (true) {
            Board board = Board.empty(shape);
            for (int tries = 0; tries < 500 && board.free().size() > empty; tries++) {
                List<Square> moves = board.legalMoves();
                Board next = board.play(moves.get(random.nextInt(moves.size())));
                boolean quiet = (threats(next.x.low(), next.o.low()) | threats(next.o.low(), next.x.low())) == 0;
                board = next.turn() != 0 && (quiet || random.nextInt(30) == 0) ? next : board;
            }
            if (board.free().size() <= empty) {
                return board;
            }
        }
    }
}
