package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The commonest ways to begin a game. A node is a series of moves from the usual start, and a game stores the deepest
 * one that it follows. Nodes are numbered depth first, so a node's descendants come right after it.
 */
public final class OpeningTree {
    public static final int NODES = 1 << 16;
    public static final int DEEPEST = 40;

    /** The node of no moves. As the answer of {@link #child}, it means that there is none. */
    public static final int ROOT = 0;

    /** A verdict on a node: no game that begins so can reach the goal. */
    public static final byte OUT_OF_REACH = -1;

    /** A verdict on a node: the goal does not hold within its moves, but may later. */
    public static final byte UNDECIDED = -2;

    private static final int LOOK_DEEPER = Integer.MIN_VALUE;

    /** Judges a node by its last position. */
    private interface Judge {
        /** The verdict on the node and all its descendants, or {@link #LOOK_DEEPER}. */
        int verdict(Board board, int node);
    }

    /** Is shown a node's last position, and says whether to go on to its descendants. */
    private interface Visitor {
        boolean looksDeeper(Board board, int node);
    }

    private final byte[] depths;
    private final char[] moves;
    private final char[] parents;

    /** The next node with the same parent, or {@link #ROOT}. The most played comes first. */
    private final char[] siblings;

    /** For each node, how many plies its deepest descendant has more. */
    private final byte[] heights;

    OpeningTree(byte[] depths, byte[] packedMoves) {
        this.depths = depths;
        moves = new char[depths.length];
        parents = new char[depths.length];
        siblings = new char[depths.length];
        ByteBuffer.wrap(packedMoves).asCharBuffer().get(moves);
        char[] latest = new char[DEEPEST + 1];
        for (int node = 1; node < depths.length; node++) {
            int depth = depths[node];
            parents[node] = latest[depth - 1];
            if (depth <= depths[node - 1]) {
                siblings[latest[depth]] = (char) node;
            }
            latest[depth] = (char) node;
        }
        heights = new byte[depths.length];
        for (int node = depths.length - 1; node > ROOT; node--) {
            heights[parents[node]] = (byte) Math.max(heights[parents[node]], heights[node] + 1);
        }
    }

    public int depth(int node) {
        return depths[node];
    }

    int child(int node, int move) {
        int child = node + 1 < depths.length && depths[node + 1] > depths[node] ? node + 1 : ROOT;
        while (child != ROOT && moves[child] != move) {
            child = siblings[child];
        }
        return child;
    }

    /** The nodes that have one move more than this one, ascending. */
    public int[] children(int node) {
        return IntStream.iterate(node + 1, child -> child < end(node), this::end)
                .toArray();
    }

    /** The first node after this one that is not its descendant, or {@link #NODES}. */
    public int end(int node) {
        int ancestor = node;
        while (ancestor != ROOT && siblings[ancestor] == ROOT) {
            ancestor = parents[ancestor];
        }
        return ancestor == ROOT ? depths.length : siblings[ancestor];
    }

    /** The position after a node's moves. */
    public Board board(int node) {
        Board board = node == ROOT ? StartPositions.standard().copy() : board(parents[node]);
        if (node != ROOT) {
            board.play(moves[node]);
        }
        return board;
    }

    /** One of a node's moves, counted from 0. */
    public int move(int node, int ply) {
        int ancestor = node;
        for (int up = depths[node] - 1 - ply; up > 0; up--) {
            ancestor = parents[ancestor];
        }
        return moves[ancestor];
    }

    /** Puts all of a node's moves into an array. */
    void moves(int node, int[] line) {
        for (int ply = depths[node] - 1, ancestor = node; ply >= 0; ply--, ancestor = parents[ancestor]) {
            line[ply] = moves[ancestor];
        }
    }

    /** For each node, the first ply at which the goal holds within its moves, or else one of the two verdicts. */
    public byte[] verdicts(PositionGoal goal) {
        return goal.openingVerdicts(this::judgeAll);
    }

    /** The nodes in whose last position the goal holds, and in none before it. */
    public int[] firstToHold(PositionGoal goal) {
        IntStream.Builder first = IntStream.builder();
        walk((board, node) -> {
            if (goal.holds(board)) {
                first.add(node);
                return false;
            }
            return goal.fewestPlies(board) <= heights[node] && goal.isInReach(board, PositionGoal.BOTH_MAY_PROMOTE);
        });
        return first.build().toArray();
    }

    /** For each node, 1 if some position within its moves passes a test, and otherwise 0. */
    public byte[] nodesThatReach(Predicate<Board> test) {
        return judgeEach((board, node) -> test.test(board) ? 1 : LOOK_DEEPER, (byte) 0);
    }

    private byte[] judgeAll(PositionGoal goal) {
        int mostMen = goal.patterns().get(0).mostMen();
        Judge judge = (board, node) -> {
            if (goal.holds(board)) {
                return depths[node];
            } else if (!goal.isInReach(board, PositionGoal.BOTH_MAY_PROMOTE)) {
                return OUT_OF_REACH;
            }
            return Long.bitCount(board.occupied()) - heights[node] > mostMen ? UNDECIDED : LOOK_DEEPER;
        };
        return judgeEach(judge, UNDECIDED);
    }

    /** Gives each node a verdict. One that is left to its descendants gets the open one. */
    private byte[] judgeEach(Judge judge, byte open) {
        byte[] judged = new byte[depths.length];
        walk((board, node) -> {
            int verdict = judge.verdict(board, node);
            boolean isOpen = verdict == LOOK_DEEPER;
            Arrays.fill(judged, node, isOpen ? node + 1 : end(node), isOpen ? open : (byte) verdict);
            return isOpen;
        });
        return judged;
    }

    private void walk(Visitor visitor) {
        Board[] boards = new Board[DEEPEST + 1];
        Arrays.setAll(boards, depth -> StartPositions.standard().copy());
        for (int node = ROOT; node < depths.length; ) {
            int depth = depths[node];
            if (node != ROOT) {
                boards[depth].set(boards[depth - 1]).play(moves[node]);
            }
            node = visitor.looksDeeper(boards[depth], node) ? node + 1 : end(node);
        }
    }
}
