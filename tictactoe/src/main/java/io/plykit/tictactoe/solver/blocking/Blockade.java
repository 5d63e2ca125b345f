package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Table;

/**
 * Proves that a defender can block every line of an attacker who is to move, without making a threat of its own: the
 * Maker-Breaker game. A position is only the list of what each open line lacks, so many boards share one.
 *
 * <p>A proof comes with a zone, the cells that the defence uses. It holds even if the attacker is given every other
 * cell. So a reply that refutes one move refutes all moves outside its zone, and those are never searched.
 *
 * <p>Only the defender's likeliest replies are tried. A failure therefore proves nothing, and the search of the real game goes on.
 */
public final class Blockade {
    private static final int PAIRED_REPLIES = 6;
    private static final int SEARCHED_REPLIES = 8;
    private static final long FAILED = 0;
    /** By the cells that a line lacks. It falls more gently than 2^-j, since long lines also use up cells to pair. */
    private static final long[] URGENCY = new long[Long.SIZE + 1];

    static {
        URGENCY[0] = 1L << 40;
        for (int lacking = 1; lacking < URGENCY.length; lacking++) {
            URGENCY[lacking] = URGENCY[lacking - 1] * 2 / 3;
        }
    }

    private final Symmetries symmetries;
    private final Table table;
    private final Budget budget;
    private final Pairing pairing;
    private final Level[] levels;

    private static final class Level {
        final long[] lines;
        final CellWeights moves = new CellWeights();
        int count;

        Level(int capacity) {
            lines = new long[capacity];
        }

        void weigh() {
            moves.clear();
            for (int i = 0; i < count; i++) {
                moves.add(lines[i], URGENCY[Long.bitCount(lines[i])]);
            }
        }

        void keepMissing(Level from, long cells) {
            int kept = 0;
            for (int i = 0; i < from.count; i++) {
                if ((from.lines[i] & cells) == 0) {
                    lines[kept++] = from.lines[i];
                }
            }
            count = kept;
        }
    }

    private long zone;
    /** The moves still to be answered at the last branching. A zone that leaves them out answers them too. */
    private long wanted;

    public Blockade(Grid grid, Symmetries symmetries, Table table, Budget budget) {
        this.symmetries = symmetries;
        this.table = table;
        this.budget = budget;
        pairing = new Pairing(grid.shape.k());
        levels = new Level[grid.size + 2];
        for (int ply = 0; ply < levels.length; ply++) {
            levels[ply] = new Level(grid.lines.length);
        }
    }

    /** Whether a defence was found against these lines, each given as the two or more cells that it lacks. */
    public boolean holds(long[] lines, int count) {
        Level root = levels[0];
        root.count = 0;
        for (int i = 0; i < count; i++) {
            boolean needed = true;
            for (int j = 0; j < count && needed; j++) {
                needed = (lines[j] & ~lines[i]) != 0 || (lines[j] == lines[i] && j >= i);
            }
            if (needed) {
                root.lines[root.count++] = lines[i];
            }
        }
        wanted = 0;
        return holdsBeforeAttack(0);
    }

    /** The zone of the defence last found. */
    public long zone() {
        return zone;
    }

    private boolean holdsBeforeAttack(int ply) {
        budget.countNode();
        Level level = levels[ply];
        long twins = pairTwins(level);
        if (level.count == 0) {
            zone = twins;
            return true;
        }
        long key1 = 0;
        long key2 = 0;
        long inShortLine = 0;
        for (int i = 0; i < level.count; i++) {
            long line = level.lines[i];
            if (Long.bitCount(line) == 2) {
                if ((inShortLine & line) != 0) {
                    return false;
                }
                inShortLine |= line;
            }
            long hash = Table.mix(line);
            key1 += hash;
            key2 += Table.mix(~hash);
        }
        int entry = table.find(key1, key2);
        long found;
        if (entry != Table.ABSENT) {
            found = table.value(entry);
        } else {
            long before = budget.nodes();
            found = findDefence(ply, key1);
            table.put(key1, key2, found, budget.nodes() - before);
        }
        zone = found | twins;
        return found != FAILED;
    }

    /** Two cells that lie in the same lines block them all as a pair, at no cost elsewhere. Returns the cells paired. */
    private static long pairTwins(Level level) {
        long paired = 0;
        while (true) {
            level.weigh();
            long found = 0;
            for (long rest = level.moves.live(); rest != 0; rest &= rest - 1) {
                long twins = level.moves.twins(Grid.first(rest));
                if (twins != 0 && (twins & ~rest) == 0) {
                    found |= Long.lowestOneBit(rest) | Long.lowestOneBit(twins);
                }
            }
            if (found == 0) {
                return paired;
            }
            paired |= found;
            level.keepMissing(level, found);
        }
    }

    private long findDefence(int ply, long key) {
        Level level = levels[ply];
        CellWeights moves = level.moves;
        if (pairing.exists(level.lines, level.count, wanted)) {
            return pairing.cells();
        }
        if (isBelowErdosSelfridge(level)) {
            return moves.live();
        }
        for (int i = 0; i < level.count; i++) {
            long line = level.lines[i];
            if (Long.bitCount(line) == 2) {
                long better = moves.betters(Grid.first(line)) | moves.betters(Grid.first(line & (line - 1)));
                if (better != 0) {
                    return holdsAfter(ply, Grid.first(better)) ? zone | line : FAILED;
                }
            }
        }
        return answerEveryMove(ply, key);
    }

    /** Erdos and Selfridge: a defender to move blocks every line if their weights, 2^-j each, sum to less than one. */
    private static boolean isBelowErdosSelfridge(Level level) {
        for (long rest = level.moves.live(); rest != 0; rest &= rest - 1) {
            long sum = 0;
            for (int i = 0; i < level.count; i++) {
                sum += CellWeights.weight(Long.bitCount(level.lines[i] & ~Long.lowestOneBit(rest)));
            }
            if (sum >= CellWeights.weight(0)) {
                return false;
            }
        }
        return true;
    }

    private long answerEveryMove(int ply, long key) {
        Level level = levels[ply];
        int mirrors = mirrors(level, key);
        long undominated = level.moves.undominated();
        long unanswered = level.moves.live();
        long used = 0;
        while ((unanswered & undominated) != 0) {
            // The strongest move is the likeliest to end the attempt. After it, weak moves give the smallest zones.
            wanted = unanswered & undominated;
            if (!holdsAfter(ply, used == 0 ? level.moves.best(wanted) : level.moves.worst(wanted))) {
                return FAILED;
            }
            unanswered &= zone;
            used |= zone;
            for (int rest = mirrors; rest != 0; rest &= rest - 1) {
                long image = symmetries.map(Integer.numberOfTrailingZeros(rest), zone);
                unanswered &= image;
                used |= image;
            }
        }
        for (; unanswered != 0; unanswered &= unanswered - 1) {
            long betters = level.moves.betters(Grid.first(unanswered)) & undominated;
            used |= (betters & used) != 0 ? 0 : Long.lowestOneBit(betters);
        }
        return used;
    }

    /** The symmetries that map the lines onto themselves, as a set of bits. */
    private int mirrors(Level level, long key) {
        int mirrors = 0;
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            if (symmetries.map(symmetry, level.moves.live()) == level.moves.live()) {
                long image = 0;
                for (int i = 0; i < level.count; i++) {
                    image += Table.mix(symmetries.map(symmetry, level.lines[i]));
                }
                mirrors |= image == key ? 1 << symmetry : 0;
            }
        }
        return mirrors;
    }

    private boolean holdsAfter(int ply, int attack) {
        Level level = levels[ply + 1];
        long threats = take(levels[ply], 1L << attack, level);
        if (threats != 0) {
            return holdsAfterReply(ply + 1, threats);
        }
        level.weigh();
        long replies = level.moves.undominated();
        long rest = replies;
        for (int tried = 0; tried < PAIRED_REPLIES && rest != 0; tried++) {
            long reply = 1L << level.moves.best(rest);
            Level next = levels[ply + 2];
            budget.countNode();
            next.keepMissing(level, reply);
            if (pairing.exists(next.lines, next.count, wanted)) {
                zone = pairing.cells() | reply;
                return true;
            }
            rest ^= reply;
        }
        rest = replies;
        for (int tried = 0; tried < SEARCHED_REPLIES && rest != 0; tried++) {
            long reply = 1L << level.moves.best(rest);
            if (holdsAfterReply(ply + 1, reply)) {
                return true;
            }
            rest ^= reply;
        }
        return false;
    }

    private boolean holdsAfterReply(int ply, long reply) {
        levels[ply + 1].keepMissing(levels[ply], reply);
        boolean holds = holdsBeforeAttack(ply + 1);
        zone |= reply;
        return holds;
    }

    /** Gives the attacker a cell, and drops lines that lack all that another does. Returns the cells that now win. */
    private static long take(Level from, long cell, Level to) {
        int count = 0;
        long threats = 0;
        for (int i = 0; i < from.count; i++) {
            if ((from.lines[i] & cell) != 0) {
                long line = from.lines[i] ^ cell;
                to.lines[count++] = line;
                threats |= Grid.several(line) ? 0 : line;
            }
        }
        int shortened = count;
        for (int i = 0; i < from.count; i++) {
            long line = from.lines[i];
            boolean needed = (line & cell) == 0;
            for (int j = 0; j < shortened && needed; j++) {
                needed = (to.lines[j] & ~line) != 0;
            }
            if (needed) {
                to.lines[count++] = line;
            }
        }
        to.count = count;
        return threats;
    }
}
