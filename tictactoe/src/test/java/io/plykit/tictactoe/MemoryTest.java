package io.plykit.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Counts the bytes allocated, garbage included, which bounds the heap needed and does not depend on timing. */
class MemoryTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void aMillionScatteredMovesOnTheLargestBoardTakeLessThan128Megabytes() {
        var random = new Random(7);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        var game = new TicTacToe(Shape.MAX_SIDE);
        for (int i = 0; i < 1_000_000; i++) {
            game.move(random.nextInt(Shape.MAX_SIDE), random.nextInt(Shape.MAX_SIDE), 1 + i % 2);
        }
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(128_000_000);
        assertThat(game.moveCount()).isEqualTo(1_000_000);
    }

    @Test
    void aCrowdedBoardStopsAllocating() {
        var game = new TicTacToe(1000);
        fillRows(game, 0, 10);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        fillRows(game, 10, 1000);
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(game.status()).isEqualTo(Status.DRAW);
    }

    private static void fillRows(TicTacToe game, int from, int to) {
        for (int row = from; row < to; row++) {
            for (int col = 0; col < 1000; col++) {
                game.move(row, col, 1 + (row + col / 2) % 2);
            }
        }
    }
}
