package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.MutableCells;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Key;
import java.util.ArrayList;
import java.util.List;

/**
 * A position of the Maker-Breaker game: for each line that the attacker can still fill, the cells that it lacks. Many
 * boards share one such list. A line that lacks all that its neighbour does is left out, since what blocks the
 * neighbour blocks it too. The lines keep the order of {@link Grid#lines}, in which those that overlap are neighbours.
 */
final class OpenLines {
    /** By the cells that a line lacks. It falls more gently than 2^-j, since long lines also use up cells to pair. */
    private static final long[] URGENCY = new long[Cells.CAPACITY + 1];

    /** The rise in urgency when a line comes to lack only one cell, which must then be the reply. */
    private static final long THREAT = 1L << 44;

    static {
        URGENCY[0] = 1L << 40;
        for (int lacking = 1; lacking < URGENCY.length; lacking++) {
            URGENCY[lacking] = URGENCY[lacking - 1] * 2 / 3;
        }
    }

    /** Erdos and Selfridge's weights count in units of which 2^40 make one. Those of longer lines round up. */
    private static final int WEIGHT_BITS = 40;

    private final int boardCells;
    private final Cells[] lines;
    private int count;

    private OpenLines(int boardCells, int capacity) {
        this.boardCells = boardCells;
        lines = new Cells[capacity];
    }

    static OpenLines of(Grid grid, List<Cells> lacking) {
        var open = new OpenLines(grid.size, lacking.size());
        lacking.forEach(open::add);
        return open;
    }

    private void add(Cells line) {
        while (count > 0 && lines[count - 1].hasAll(line)) {
            count--;
        }
        if (count == 0 || !line.hasAll(lines[count - 1])) {
            lines[count++] = line;
        }
    }

    int boardCells() {
        return boardCells;
    }

    int count() {
        return count;
    }

    Cells get(int index) {
        return lines[index];
    }

    /** The cells that all the lines from one index up to another lack. */
    Cells commonCells(int from, int to) {
        var common = new MutableCells(lines[from]);
        for (int i = from + 1; i < to; i++) {
            common.retainAll(lines[i]);
        }
        return common.toCells();
    }

    /** The cells that some line lacks. */
    Cells live() {
        var live = new MutableCells();
        for (int i = 0; i < count; i++) {
            live.addAll(lines[i]);
        }
        return live.toCells();
    }

    OpenLines afterAttack(int cell) {
        var next = new OpenLines(boardCells, count);
        for (int i = 0; i < count; i++) {
            next.add(lines[i].has(cell) ? lines[i].without(cell) : lines[i]);
        }
        return next;
    }

    OpenLines afterBlock(int cell) {
        var next = new OpenLines(boardCells, count);
        for (int i = 0; i < count; i++) {
            if (!lines[i].has(cell)) {
                next.lines[next.count++] = lines[i];
            }
        }
        return next;
    }

    /**
     * Pairs that cost the defender nothing. Twins block all their lines together. And if a line lacks two cells, of
     * which one dominates the other, the attacker loses nothing by taking that one at once and forcing the other.
     */
    List<Cells> freePairs(CellWeights weights) {
        var pairs = new ArrayList<Cells>();
        Cells live = weights.live();
        for (int cell = live.first(); cell >= 0; cell = live.after(cell)) {
            int twin = weights.twin(cell);
            if (twin > cell) {
                pairs.add(Cells.of(cell).with(twin));
            }
        }
        for (int i = 0; i < count && pairs.isEmpty(); i++) {
            int first = lines[i].first();
            if (lines[i].size() == 2
                    && !weights.dominators(first)
                            .or(weights.dominators(lines[i].after(first)))
                            .isEmpty()) {
                pairs.add(lines[i]);
            }
        }
        return pairs;
    }

    /** The lines that hold none of these pairs. A line that holds one cell of a pair must reckon without it. */
    OpenLines afterPairs(List<Cells> pairs) {
        var next = new OpenLines(boardCells, count);
        for (int i = 0; i < count; i++) {
            Cells line = lines[i];
            boolean blocked = false;
            for (Cells pair : pairs) {
                blocked |= line.hasAll(pair);
                line = line.meets(pair) ? line.minus(pair) : line;
            }
            if (!blocked) {
                next.add(line);
            }
        }
        return next;
    }

    /**
     * Erdos and Selfridge: a defender to move blocks every line if their weights, 2^-j for j lacking cells, sum to less
     * than one. This says whether they do after any move of the attacker.
     */
    boolean areBelowErdosSelfridge() {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += weight(lines[i]);
        }
        if (sum >= 1L << WEIGHT_BITS) {
            return false;
        }
        var rises = new CellWeights(boardCells);
        for (int i = 0; i < count; i++) {
            rises.add(lines[i], weight(lines[i]));
        }
        return sum + rises.of(rises.heaviest(rises.live())) < 1L << WEIGHT_BITS;
    }

    private static long weight(Cells line) {
        return 1L << Math.max(0, WEIGHT_BITS - line.size());
    }

    /** The cells on which the attacker would fill a line. */
    Cells threats() {
        var threats = new MutableCells();
        for (int i = 0; i < count; i++) {
            if (lines[i].size() == 1) {
                threats.addAll(lines[i]);
            }
        }
        return threats.toCells();
    }

    /** Whether the attacker has a move that makes two threats. */
    boolean allowsFork() {
        var seen = new MutableCells();
        for (int i = 0; i < count; i++) {
            if (lines[i].size() == 2) {
                if (seen.firstIn(lines[i]) >= 0) {
                    return true;
                }
                seen.addAll(lines[i]);
            }
        }
        return false;
    }

    CellWeights weigh() {
        var weights = new CellWeights(boardCells);
        for (int i = 0; i < count; i++) {
            weights.add(lines[i], URGENCY[lines[i].size()]);
        }
        return weights;
    }

    /** The cells' weights after an attack, found from those before it. */
    long[] weightsAfterAttack(CellWeights before, int attack) {
        long[] weights = before.toArray();
        for (int i = 0; i < count; i++) {
            Cells line = lines[i];
            if (line.has(attack)) {
                long rise = line.size() == 2 ? THREAT : URGENCY[line.size() - 1] - URGENCY[line.size()];
                for (int cell = line.first(); cell >= 0; cell = line.after(cell)) {
                    weights[cell] += rise;
                }
            }
        }
        return weights;
    }

    /** A hash of the lines' image under a symmetry, whatever their order. */
    Key key(Symmetries symmetries, int symmetry) {
        long first = 0;
        long second = 0;
        for (int i = 0; i < count; i++) {
            Cells line = symmetries.map(symmetry, lines[i]);
            first += Key.mix(line.low() + Key.mix(line.high()));
            second += Key.mix(~line.high() + Key.mix(~line.low()));
        }
        return new Key(first, second);
    }
}
