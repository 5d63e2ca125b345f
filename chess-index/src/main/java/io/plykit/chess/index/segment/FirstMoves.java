package io.plykit.chess.index.segment;

import io.plykit.chess.Result;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.StoredSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A segment's games, added up by their first move. Every visit to a collection begins with the explorer of all the
 * games, which these sums spare a pass over them. Moves count from 0, in the order of the tree of openings.
 *
 * <pre>
 * for each move  its games with each result | for each column of numbers: its {@link Sum}, as an int, a long and an int
 * at the end     the {@link StoredSet} of the other games
 * </pre>
 */
public final class FirstMoves {
    /** Of one column: how many games have a known number, the sum of those, and the highest number of any. */
    public record Sum(int known, long total, int highest) {}

    private static final int RESULTS = Result.values().length;
    private static final int SUM_BYTES = 2 * Integer.BYTES + Long.BYTES;

    /** The first moves' nodes, ascending. */
    private static final int[] NODES = MoveModel.OPENINGS.children(OpeningTree.ROOT);

    private final CheckedBytes bytes;
    private final int start;
    private final int bytesPerMove;
    private final StoredSet others;

    FirstMoves(CheckedBytes bytes, int start, int end, int games, int columns) {
        this.bytes = bytes;
        this.start = start;
        bytesPerMove = Integer.BYTES * RESULTS + SUM_BYTES * columns;
        int ofOthers = start + bytesPerMove * NODES.length;
        others = new StoredSet(bytes, ofOthers, end - ofOthers, games);
    }

    /** The games that are in no sum, since their node in the tree has no move. */
    public BitSet others() {
        return others.toBitSet();
    }

    public int games(int move, Result result) {
        return bytes.getInt(start + bytesPerMove * move + Integer.BYTES * result.ordinal());
    }

    public Sum sum(int move, int column) {
        var stored = bytes.slice(start + bytesPerMove * move + Integer.BYTES * RESULTS + SUM_BYTES * column, SUM_BYTES);
        return new Sum(stored.getInt(), stored.getLong(), stored.getInt());
    }

    /** The arrays are by game. One that is unreadable, or has a start of its own, must have the root as its node. */
    static void write(int[] nodes, int[] results, int[][] columns, ByteSink out) {
        long[] others = new long[StoredSet.words(nodes.length)];
        BitSet[] byMove = new BitSet[NODES.length];
        Arrays.setAll(byMove, move -> new BitSet(nodes.length));
        for (int game = 0; game < nodes.length; game++) {
            int found = Arrays.binarySearch(NODES, nodes[game]);
            if (nodes[game] == OpeningTree.ROOT) {
                others[game >> 6] |= 1L << game;
            } else {
                byMove[found >= 0 ? found : ~found - 1].set(game);
            }
        }
        for (BitSet ofMove : byMove) {
            char[] games = StoredSet.membersOf(ofMove);
            int[] counts = new int[RESULTS];
            for (char game : games) {
                counts[results[game]]++;
            }
            Arrays.stream(counts).forEach(out::addInt);
            for (int[] numbers : columns) {
                writeSum(games, numbers, out);
            }
        }
        StoredSet.write(others, out);
    }

    private static void writeSum(char[] games, int[] numbers, ByteSink out) {
        int known = 0;
        long total = 0;
        int highest = Integer.MIN_VALUE;
        for (char game : games) {
            known += numbers[game] < 0 ? 0 : 1;
            total += Math.max(numbers[game], 0);
            highest = Math.max(highest, numbers[game]);
        }
        out.addInt(known);
        out.addLong(total);
        out.addInt(highest);
    }
}
