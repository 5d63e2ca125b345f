package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.resources.Key;
import java.util.Arrays;
import java.util.List;

/**
 * The marks on a {@link Region}, which the searches play and take back. The players are 0 for X and 1 for O. Each
 * player's begun lines, those with a mark of its own and none of the other's, are kept sorted by the cells they lack.
 */
final class Field {
    /** In place of a cell: there is none. */
    static final int NONE = -1;
    /** From {@link #threat}: there are two or more. */
    static final int SEVERAL = -2;
    /** What a begun line that lacks three cells is worth. In five in a row, that is a line with two marks. */
    static final int UNIT = 1 << 12;

    private static final byte EMPTY = -1;

    private final Region region;
    private final int k;
    private final byte[] owners;
    /** By player and line: the marks in it. */
    private final byte[][] marksInLine;
    /** By player and number of lacking cells: the set of begun lines. */
    private final long[][][] begun;
    /** By the cells that a begun line lacks. */
    private final int[] worth;

    private final long[] totalWorth = new long[2];
    /** Where the cells' scores are summed. It is all zeros between calls. */
    private final int[] scores;

    private final int[] scored;
    private long hash;

    Field(Region region, List<Square> moves) {
        this.region = region;
        k = region.k;
        owners = new byte[region.size()];
        Arrays.fill(owners, EMPTY);
        scores = new int[region.size()];
        scored = new int[region.size()];
        marksInLine = new byte[2][region.lines.length];
        begun = new long[2][k + 1][(region.lines.length + Long.SIZE - 1) / Long.SIZE];
        worth = new int[k + 1];
        // Beyond two marks a line gains less: its threat is soon blocked, and the searches see what comes of that.
        Arrays.setAll(worth, lacking -> lacking < 3 ? 3 * UNIT : (int) Math.max(1, UNIT / Math.pow(5, lacking - 3)));
        int player = 0;
        for (Square move : moves) {
            int cell = region.cell(move.row(), move.col());
            if (cell >= 0) {
                play(player, cell);
            }
            player = 1 - player;
        }
    }

    void play(int player, int cell) {
        owners[cell] = (byte) player;
        count(player, cell, 1);
    }

    void takeBack(int cell) {
        count(owners[cell], cell, -1);
        owners[cell] = EMPTY;
    }

    /** Counts a mark into the lines through its cell, or with a sign of -1 out of them. */
    private void count(int player, int cell, int sign) {
        hash ^= Key.mix(2L * cell + player + 1);
        byte[] own = marksInLine[player];
        byte[] others = marksInLine[1 - player];
        for (int line : region.linesThrough[cell]) {
            int withoutMark = sign > 0 ? own[line]++ : --own[line];
            if (others[line] == 0) {
                toggle(player, line, k - withoutMark - 1, sign);
                if (withoutMark > 0) {
                    toggle(player, line, k - withoutMark, -sign);
                }
            } else if (withoutMark == 0) {
                toggle(1 - player, line, k - others[line], -sign);
            }
        }
    }

    private void toggle(int player, int line, int lacking, int sign) {
        begun[player][lacking][line / Long.SIZE] ^= 1L << line;
        totalWorth[player] += (long) sign * worth[lacking];
    }

    /** A hash of the marks. */
    long hash() {
        return hash;
    }

    /** The worth of all of a player's begun lines. */
    long worth(int player) {
        return totalWorth[player];
    }

    /** The cell on which a player would complete a line, {@link #NONE} or {@link #SEVERAL}. */
    int threat(int player) {
        int threat = NONE;
        long[] lines = begun[player][1];
        for (int word = 0; word < lines.length; word++) {
            for (long rest = lines[word]; rest != 0; rest &= rest - 1) {
                for (int cell : region.lines[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]) {
                    if (owners[cell] == EMPTY && cell != threat) {
                        if (threat != NONE) {
                            return SEVERAL;
                        }
                        threat = cell;
                    }
                }
            }
        }
        return threat;
    }

    /** The empty cells of a player's begun lines that lack from {@code fewest} to {@code most}, the best first. */
    int[] cellsOfLines(int player, int fewest, int most) {
        return bestFirst(score(player, fewest, most, 1, 0), Integer.MAX_VALUE);
    }

    /** The empty cells of a player's lines through one cell that lack two. Each would make a threat. */
    int[] threatsBuildingOn(int player, int cell) {
        int count = 0;
        for (int line : region.linesThrough[cell]) {
            if (marksInLine[player][line] == k - 2 && marksInLine[1 - player][line] == 0) {
                count = scoreLine(line, 1, count);
            }
        }
        return bestFirst(count, Integer.MAX_VALUE);
    }

    /** At most so many cells, the best first, by what they add to the player's lines and take from the other's. */
    int[] promisingCells(int player, int most) {
        return bestFirst(score(1 - player, 1, k, 4, score(player, 1, k, 5, 0)), most);
    }

    /** How many of a player's lines through an empty cell lack so many cells. */
    int linesThrough(int player, int cell, int lacking) {
        int count = 0;
        for (int line : region.linesThrough[cell]) {
            count += marksInLine[player][line] == k - lacking && marksInLine[1 - player][line] == 0 ? 1 : 0;
        }
        return count;
    }

    private int score(int player, int fewest, int most, int factor, int scoredBefore) {
        int count = scoredBefore;
        for (int lacking = fewest; lacking <= Math.min(most, k - 1); lacking++) {
            long[] lines = begun[player][lacking];
            for (int word = 0; word < lines.length; word++) {
                for (long rest = lines[word]; rest != 0; rest &= rest - 1) {
                    count = scoreLine(
                            word * Long.SIZE + Long.numberOfTrailingZeros(rest), factor * worth[lacking], count);
                }
            }
        }
        return count;
    }

    private int scoreLine(int line, int score, int scoredBefore) {
        int count = scoredBefore;
        for (int cell : region.lines[line]) {
            if (owners[cell] == EMPTY) {
                if (scores[cell] == 0) {
                    scored[count++] = cell;
                }
                scores[cell] += score;
            }
        }
        return count;
    }

    /** Sorts the best of the scored cells by insertion, and clears their scores. */
    private int[] bestFirst(int count, int most) {
        var best = new int[Math.min(count, most)];
        for (int i = 0; i < count; i++) {
            int at = Math.min(i, best.length);
            for (; at > 0 && scores[best[at - 1]] < scores[scored[i]]; at--) {
                if (at < best.length) {
                    best[at] = best[at - 1];
                }
            }
            if (at < best.length) {
                best[at] = scored[i];
            }
        }
        for (int i = 0; i < count; i++) {
            scores[scored[i]] = 0;
        }
        return best;
    }
}
