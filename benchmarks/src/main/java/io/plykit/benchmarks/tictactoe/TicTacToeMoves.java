package io.plykit.benchmarks.tictactoe;

import com.sun.management.ThreadMXBean;
import io.plykit.tictactoe.TicTacToe;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time of a move beside the textbook's counter arrays, which check nothing: {@code benchmarks/run jmh
 * TicTacToeMoves}. Both play the same million moves, as whole drawn games in random order, and making each game counts.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TicTacToeMoves.MOVES)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 2, jvmArgsAppend = "-Xmx256m")
public class TicTacToeMoves {
    static final int MOVES = 1_000_000;
    private static final int LARGEST = 1_000_000_000;

    /** The moves of one game: every square of the board, or a million scattered ones. */
    static final class Script {
        final int n;
        final int[] rows;
        final int[] cols;
        final byte[] players;

        Script(int n) {
            this.n = n;
            int length = (int) Math.min(MOVES, (long) n * n);
            rows = new int[length];
            cols = new int[length];
            players = new byte[length];
            var random = new Random(1);
            var order = new ArrayList<>(IntStream.range(0, length).boxed().toList());
            Collections.shuffle(order, random);
            boolean scattered = length < (long) n * n;
            for (int i = 0; i < length; i++) {
                rows[i] = scattered ? random.nextInt(n) : order.get(i) / n;
                cols[i] = scattered ? random.nextInt(n) : order.get(i) % n;
                // This colouring fills no line.
                players[i] = (byte) (1 + (rows[i] + cols[i] / 2) % 2);
            }
        }

        int play(TicTacToe game, int from, int to) {
            int winners = 0;
            for (int i = from; i < to; i++) {
                winners += game.move(rows[i], cols[i], players[i]);
            }
            return winners;
        }

        int play(Textbook game, int to) {
            int winners = 0;
            for (int i = 0; i < to; i++) {
                winners += game.move(rows[i], cols[i], players[i]);
            }
            return winners;
        }
    }

    static final class Textbook {
        private final int[] rows;
        private final int[] cols;
        private int diagonal;
        private int antiDiagonal;

        Textbook(int n) {
            rows = new int[n];
            cols = new int[n];
        }

        int move(int row, int col, int player) {
            int n = rows.length;
            // Not a branch, which players in random order would make the textbook mispredict.
            int sign = 3 - 2 * player;
            rows[row] += sign;
            cols[col] += sign;
            if (row == col) {
                diagonal += sign;
            }
            if (row + col == n - 1) {
                antiDiagonal += sign;
            }
            int full = sign * n;
            return rows[row] == full || cols[col] == full || diagonal == full || antiDiagonal == full ? player : 0;
        }
    }

    @State(Scope.Thread)
    public static class Filled {
        @Param({"3", "100", "1000"})
        int n;

        Script script = new Script(2);

        @Setup
        public void write() {
            script = new Script(n);
        }
    }

    @State(Scope.Thread)
    public static class Largest {
        final Script script = new Script(LARGEST);
    }

    /** The textbook's arrays take 8 GB here, so they are made once, outside the timing. */
    @State(Scope.Thread)
    public static class LargestArrays {
        final Textbook game = new Textbook(LARGEST);
    }

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Allocation {
        public long steadyStateBytes;
        final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        final Script script = new Script(1000);
    }

    @Benchmark
    public int plykit(Filled board) {
        int winners = 0;
        for (int left = MOVES; left > 0; left -= board.script.rows.length) {
            winners += board.script.play(new TicTacToe(board.n), 0, Math.min(left, board.script.rows.length));
        }
        return winners;
    }

    @Benchmark
    public int textbook(Filled board) {
        int winners = 0;
        for (int left = MOVES; left > 0; left -= board.script.rows.length) {
            winners += board.script.play(new Textbook(board.n), Math.min(left, board.script.rows.length));
        }
        return winners;
    }

    @Benchmark
    public int plykitLargest(Largest board) {
        return board.script.play(new TicTacToe(LARGEST), 0, MOVES);
    }

    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "-Xmx9g")
    public int textbookLargest(Largest board, LargestArrays arrays) {
        return board.script.play(arrays.game, MOVES);
    }

    /** Reports the bytes allocated at n = 1,000 after each game's first 10,000 moves, summed over the whole run. */
    @Benchmark
    public int plykitAllocation(Allocation counted) {
        var game = new TicTacToe(counted.script.n);
        int winners = counted.script.play(game, 0, 10_000);
        long before = counted.threads.getCurrentThreadAllocatedBytes();
        winners += counted.script.play(game, 10_000, MOVES);
        counted.steadyStateBytes += counted.threads.getCurrentThreadAllocatedBytes() - before;
        return winners;
    }
}
