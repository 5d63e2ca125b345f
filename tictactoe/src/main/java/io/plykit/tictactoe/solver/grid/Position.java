package io.plykit.tictactoe.solver.grid;

import java.util.ArrayList;
import java.util.List;

/**
 * An immutable position as the search sees it: each side's marks, and its open lines sorted by how many cells they
 * lack. A line is open to a side while the other has no mark in it. Neither side may have a full line.
 *
 * <p>A set of lines is a few longs with a bit for each of {@link Grid#lines}, so a move costs a few operations for each
 * number of lacking cells, and threats are found without looking at the other lines:
 *
 * <pre>
 * | attacker lacks 1 | attacker lacks 2 | ... | attacker lacks k | defender lacks 1 | ... | defender lacks k |
 * </pre>
 */
public final class Position {
    public final Grid grid;

    private final Cells attacker;
    private final Cells defender;
    private final long[] open;
    private final int k;
    private final int words;

    private Position(Grid grid, Cells attacker, Cells defender) {
        this.grid = grid;
        this.attacker = attacker;
        this.defender = defender;
        k = grid.shape.k();
        words = grid.linesThrough[0].length;
        open = new long[2 * k * words];
    }

    public static Position of(Grid grid, Cells attacker, Cells defender) {
        var position = new Position(grid, attacker, defender);
        for (Side side : Side.values()) {
            for (int line = 0; line < grid.lines.length; line++) {
                if (!grid.lines[line].meets(position.marks(side.other()))) {
                    int lacking = grid.lines[line].minus(position.marks(side)).size();
                    position.open[position.start(side, lacking) + line / Long.SIZE] |= 1L << line;
                }
            }
        }
        return position;
    }

    private int start(Side side, int lacking) {
        return ((side == Side.ATTACKER ? 0 : k) + lacking - 1) * words;
    }

    /** The position after a move that completes no line. */
    public Position after(Side side, int cell) {
        Position next = side == Side.ATTACKER
                ? new Position(grid, attacker.with(cell), defender)
                : new Position(grid, attacker, defender.with(cell));
        int own = start(side, 1);
        int other = start(side.other(), 1);
        for (int word = 0; word < words; word++) {
            long through = grid.linesThrough[cell][word];
            long shortened = 0;
            for (int at = (k - 1) * words + word; at >= 0; at -= words) {
                next.open[own + at] = (open[own + at] & ~through) | shortened;
                shortened = open[own + at] & through;
                next.open[other + at] = open[other + at] & ~through;
            }
        }
        return next;
    }

    public Cells marks(Side side) {
        return side == Side.ATTACKER ? attacker : defender;
    }

    public Cells free() {
        return grid.all.minus(attacker).minus(defender);
    }

    /** The cells on which a side would complete a line. */
    public Cells threats(Side side) {
        return lackedBy(side, 1);
    }

    /** The empty cells of a side's open lines that lack exactly so many. */
    public Cells lackedBy(Side side, int lacking) {
        var cells = new MutableCells();
        for (int word = 0; word < words; word++) {
            addLines(cells, word, open[start(side, lacking) + word]);
        }
        return cells.toCells().minus(marks(side));
    }

    /** The same, of the lines through one cell. */
    public Cells lackedBy(Side side, int lacking, int cell) {
        var cells = new MutableCells();
        for (int word = 0; word < words; word++) {
            addLines(cells, word, open[start(side, lacking) + word] & grid.linesThrough[cell][word]);
        }
        return cells.toCells().minus(marks(side));
    }

    /** The cells, taken or not, that lie in a line open to either side. The others no longer matter. */
    public Cells live() {
        var cells = new MutableCells();
        for (int word = 0; word < words; word++) {
            addLines(cells, word, inReach(Side.ATTACKER, k, word) | inReach(Side.DEFENDER, k, word));
        }
        return cells.toCells();
    }

    private void addLines(MutableCells cells, int word, long lines) {
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            cells.addAll(lowestLine(word, rest));
        }
    }

    /** Whether the attacker has an open line that so many moves could fill. */
    public boolean hasLineInReach(int moves) {
        for (int word = 0; word < words; word++) {
            if (inReach(Side.ATTACKER, moves, word) != 0) {
                return true;
            }
        }
        return false;
    }

    /** What each of the attacker's open lines lacks, if so many moves could fill it. */
    public List<Cells> linesInReach(int moves) {
        var lines = new ArrayList<Cells>();
        for (int word = 0; word < words; word++) {
            for (long rest = inReach(Side.ATTACKER, moves, word); rest != 0; rest &= rest - 1) {
                lines.add(lowestLine(word, rest).minus(attacker));
            }
        }
        return lines;
    }

    private long inReach(Side side, int moves, int word) {
        long lines = 0;
        for (int lacking = Math.min(k, moves); lacking > 0; lacking--) {
            lines |= open[start(side, lacking) + word];
        }
        return lines;
    }

    /** The cells of a zone, and enough others for each of the attacker's open lines to lack two of them. */
    public Cells withTwoOfEachLine(Cells zone) {
        Cells wider = zone;
        for (Cells line : linesInReach(k)) {
            for (int held = line.and(wider).size(); held < 2; held++) {
                wider = wider.with(line.minus(wider).first());
            }
        }
        return wider;
    }

    /** Weighs the cells by the lines that each side could still fill in the moves that it has. */
    public CellWeights weigh(LineWeights lineWeights, int attackerMoves, int defenderMoves) {
        var weights = new CellWeights(grid.size);
        Cells free = free();
        for (int lacking = 1; lacking <= k; lacking++) {
            long ofAttacker = lineWeights.of(Side.ATTACKER, lacking);
            long ofDefender = lineWeights.of(Side.DEFENDER, lacking);
            for (int word = 0; word < words; word++) {
                long attackers = lacking <= attackerMoves ? open[start(Side.ATTACKER, lacking) + word] : 0;
                long defenders = lacking <= defenderMoves ? open[start(Side.DEFENDER, lacking) + word] : 0;
                for (long rest = attackers | defenders; rest != 0; rest &= rest - 1) {
                    long line = Long.lowestOneBit(rest);
                    long weight =
                            ((attackers & line) == 0 ? 0 : ofAttacker) + ((defenders & line) == 0 ? 0 : ofDefender);
                    weights.add(lowestLine(word, rest).and(free), weight);
                }
            }
        }
        return weights;
    }

    /** The weight of the attacker's open lines, less that of the defender's. */
    public int balance(LineWeights lineWeights) {
        int balance = 0;
        for (int lacking = 1; lacking <= k; lacking++) {
            for (int word = 0; word < words; word++) {
                balance += lineWeights.of(Side.ATTACKER, lacking)
                                * Long.bitCount(open[start(Side.ATTACKER, lacking) + word])
                        - lineWeights.of(Side.DEFENDER, lacking)
                                * Long.bitCount(open[start(Side.DEFENDER, lacking) + word]);
            }
        }
        return balance;
    }

    private Cells lowestLine(int word, long lines) {
        return grid.lines[word * Long.SIZE + Long.numberOfTrailingZeros(lines)];
    }
}
