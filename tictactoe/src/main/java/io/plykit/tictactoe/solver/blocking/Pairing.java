package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.blocking.Grouping.Supply;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.MutableCells;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An attempt to find disjoint pairs of cells such that every open line holds a pair. If it is complete, the defender
 * answers a move on one cell of a pair with the other, and no line is ever filled.
 *
 * <p>Overlapping lines form groups, and each group needs two of the cells common to its lines. Giving out those cells
 * is a bipartite matching, found by augmenting paths. Where the matching falls short, the paths that failed show which
 * cells are scarce, and the run of lines that can best do without them is cut into other groups. A move changes little,
 * so the pairing after it starts from the one before. To its callers a pairing never changes.
 */
final class Pairing {
    private static final int REGROUPINGS_AT_FIRST = 20;
    private static final int REGROUPINGS_AFTER_BLOCK = 10;
    private static final int REGROUPINGS_AFTER_ATTACK = 5;
    private static final int REGROUPINGS_WITHOUT_GAIN = 6;
    /** Regrouping seldom makes up a greater shortage than this. */
    private static final int HOPEFUL_SHORTAGE = 2;

    private static final short NOBODY = -1;

    private final OpenLines lines;
    private final Grouping grouping;
    /** A group goes by the index of its first line. These are the cells common to its lines; null at other indexes. */
    private final @Nullable Cells[] choices;
    /** How many of its two cells each group has yet to get. */
    private final byte[] missing;
    /** The group that has each cell. */
    private final short[] owners;

    private final MutableCells unpaired;
    private Cells usable;
    private Cells blocked = Cells.NONE;
    private int shortage;

    private Pairing(OpenLines lines, Cells live, GainCache gains) {
        this.lines = lines;
        grouping = new Grouping(lines, gains);
        choices = new Cells[lines.count()];
        missing = new byte[lines.count()];
        owners = new short[lines.boardCells()];
        Arrays.fill(owners, NOBODY);
        unpaired = new MutableCells(live);
        usable = live;
    }

    private Pairing(Pairing other) {
        lines = other.lines;
        grouping = other.grouping;
        choices = other.choices.clone();
        missing = other.missing.clone();
        owners = other.owners.clone();
        unpaired = new MutableCells(other.unpaired.toCells());
        usable = other.usable;
        blocked = other.blocked;
        shortage = other.shortage;
    }

    /** The best pairing found for lines that have these cells between them. */
    static Pairing of(OpenLines lines, Cells live, GainCache gains) {
        var pairing = new Pairing(lines, live, gains);
        var supply = new Supply(Cells.NONE, live, live, live);
        for (int run = 0; run < pairing.grouping.runs(); run++) {
            pairing.regroup(run, supply);
        }
        return pairing.improved(REGROUPINGS_AT_FIRST, Integer.MAX_VALUE);
    }

    /** How many more cells it would need to be complete. The larger it is, the harder the defence. */
    int shortage() {
        return shortage;
    }

    boolean isComplete() {
        return shortage == 0;
    }

    /** The cells in pairs. */
    Cells cells() {
        return usable.minus(unpaired.toCells());
    }

    /** The pairs of a complete pairing. */
    List<Cells> pairs() {
        var pairs = new Cells[choices.length];
        Cells cells = cells();
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            pairs[owners[cell]] =
                    Objects.requireNonNullElse(pairs[owners[cell]], Cells.NONE).with(cell);
        }
        return Stream.of(pairs).filter(Objects::nonNull).toList();
    }

    Pairing afterAttack(int cell) {
        var next = new Pairing(this);
        next.usable = usable.without(cell);
        next.unpaired.remove(cell);
        if (owners[cell] != NOBODY) {
            next.missing[owners[cell]]++;
            next.shortage++;
            next.owners[cell] = NOBODY;
        }
        return next.improved(REGROUPINGS_AFTER_ATTACK, HOPEFUL_SHORTAGE);
    }

    Pairing afterBlock(int cell) {
        return withoutLinesThrough(cell).improved(REGROUPINGS_AFTER_BLOCK, HOPEFUL_SHORTAGE);
    }

    /** The shortage after a defender's move, as far as a matching alone can tell. */
    int shortageAfterBlock(int cell) {
        Pairing next = withoutLinesThrough(cell);
        next.match();
        return next.shortage;
    }

    private Pairing withoutLinesThrough(int cell) {
        var next = new Pairing(this);
        next.blocked = blocked.with(cell);
        var supply = new Supply(next.blocked, usable, usable, usable);
        for (int run = 0; run < grouping.runs(); run++) {
            if (grouping.holds(run, cell)) {
                next.regroup(run, supply);
            }
        }
        return next;
    }

    /** A complete pairing with the same groups, moved off as many of these cells as it can be. */
    Pairing avoiding(Cells cells) {
        var next = new Pairing(this);
        next.usable = usable.minus(unpaired.toCells().and(cells));
        next.unpaired.retainAll(next.usable);
        var unvisited = new MutableCells(next.usable);
        var untried = new MutableCells(cells);
        for (int cell; (cell = untried.firstIn(unvisited.toCells())) >= 0; ) {
            untried.remove(cell);
            unvisited.remove(cell);
            Cells before = unvisited.toCells();
            if (next.augment(next.owners[cell], unvisited)) {
                next.owners[cell] = NOBODY;
                next.usable = next.usable.without(cell);
                unvisited.addAll(before);
            }
        }
        return next;
    }

    /** Matches, and regroups while that helps. Returns the pairing that fell least short. */
    private Pairing improved(int regroupings, int mostShortage) {
        Cells plentiful = match();
        Cells neverScarce = usable;
        Pairing best = this;
        Pairing latest = this;
        int sinceGain = 0;
        for (int i = 0; i < regroupings && sinceGain < REGROUPINGS_WITHOUT_GAIN; i++) {
            if (latest.isComplete() || latest.shortage > mostShortage) {
                break;
            }
            var supply = new Supply(blocked, usable, plentiful, neverScarce);
            int run = latest.mostWastefulRun(supply);
            if (run < 0) {
                break;
            }
            latest = latest == best ? new Pairing(latest) : latest;
            latest.regroup(run, supply);
            neverScarce = neverScarce.and(plentiful);
            plentiful = latest.match();
            sinceGain = latest.shortage < best.shortage ? 0 : sinceGain + 1;
            best = sinceGain == 0 ? latest : best;
        }
        return best;
    }

    /** Gives the groups as many cells as it can. Returns the cells that no group which is left short could reach. */
    private Cells match() {
        var unvisited = new MutableCells(usable);
        Cells plentiful = usable;
        for (int group = 0; group < missing.length && shortage > 0; group++) {
            while (missing[group] > 0) {
                if (!augment(group, unvisited)) {
                    plentiful = unvisited.toCells();
                    break;
                }
                missing[group]--;
                shortage--;
                unvisited.addAll(plentiful);
            }
        }
        return plentiful;
    }

    /** Gets a group one more cell: an unpaired one, or one whose owner can get another. */
    private boolean augment(int group, MutableCells unvisited) {
        Cells wanted = Objects.requireNonNull(choices[group]);
        int cell = unpaired.firstIn(wanted);
        if (cell >= 0) {
            unpaired.remove(cell);
            owners[cell] = (short) group;
            return true;
        }
        while ((cell = unvisited.firstIn(wanted)) >= 0) {
            unvisited.remove(cell);
            if (owners[cell] != group && augment(owners[cell], unvisited)) {
                owners[cell] = (short) group;
                return true;
            }
        }
        return false;
    }

    /** The run that a new cut would improve most, if that frees a scarce cell; or else -1. */
    private int mostWastefulRun(Supply supply) {
        int best = -1;
        int bestGain = Grouping.SCARCE_CELL / 2;
        for (int run = 0; run < grouping.runs(); run++) {
            if (grouping.start(run + 1) - grouping.start(run) == 1) {
                continue;
            }
            int gain = grouping.gain(run, choices, supply);
            if (gain > bestGain) {
                best = run;
                bestGain = gain;
            }
        }
        return best;
    }

    private void regroup(int run, Supply supply) {
        for (int group = grouping.start(run); group < grouping.start(run + 1); group++) {
            dissolve(group);
        }
        grouping.cut(run, supply);
        for (int end = grouping.start(run + 1); end > grouping.start(run); end = grouping.groupStart(end)) {
            int group = grouping.groupStart(end);
            if (!lines.get(group).meets(blocked)) {
                choices[group] = lines.commonCells(group, end);
                missing[group] = 2;
                shortage += 2;
            }
        }
    }

    private void dissolve(int group) {
        Cells common = choices[group];
        if (common == null) {
            return;
        }
        for (int cell = common.first(); cell >= 0; cell = common.after(cell)) {
            if (owners[cell] == group) {
                owners[cell] = NOBODY;
                unpaired.add(cell);
            }
        }
        shortage -= missing[group];
        missing[group] = 0;
        choices[group] = null;
    }
}
