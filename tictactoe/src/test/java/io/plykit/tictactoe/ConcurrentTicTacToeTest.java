package io.plykit.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.jetbrains.lincheck.Lincheck;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.junit.jupiter.api.Test;

/** Lincheck runs these under the ways in which threads can interleave. */
public class ConcurrentTicTacToeTest {
    @Param(name = "place", gen = IntGen.class, conf = "0:1")
    @Param(name = "player", gen = IntGen.class, conf = "1:2")
    public static class Operations {
        private final ConcurrentTicTacToe game = new ConcurrentTicTacToe(2);

        @Operation
        public int move(
                @Param(name = "place") int row, @Param(name = "place") int col, @Param(name = "player") int player) {
            return game.move(row, col, player);
        }

        @Operation
        public String state() {
            return game.status().name();
        }

        @Operation
        public int turn() {
            return game.turn();
        }

        @Operation
        public int markAt(@Param(name = "place") int row, @Param(name = "place") int col) {
            return game.markAt(row, col);
        }
    }

    @Test
    void everyOperationIsAtomic() {
        new ModelCheckingOptions()
                .iterations(12)
                .invocationsPerIteration(40)
                .actorsBefore(4)
                .actorsPerThread(3)
                .actorsAfter(2)
                .check(Operations.class);
    }

    @Test
    void ofTwoRacingForASquareOrATurnExactlyOneSucceeds() {
        for (int col = 0; col < 2; col++) {
            int secondCol = col;
            Lincheck.runConcurrentTest(50, () -> {
                var game = new ConcurrentTicTacToe(3);
                requireOneSuccess(() -> game.move(0, 0, 1), () -> game.moveAt(0, 0, secondCol, 1));
            });
        }
    }

    @Test
    void theSameRaceBreaksThePlainEngine() {
        assertThatThrownBy(() -> Lincheck.runConcurrentTest(1000, () -> {
                    var game = new TicTacToe(3);
                    requireOneSuccess(() -> game.move(0, 0, 1), () -> game.move(0, 0, 1));
                }))
                .hasStackTraceContaining("2 moves succeeded");
    }

    private static void requireOneSuccess(IntSupplier first, IntSupplier second) {
        var successes = new AtomicInteger();
        var threads =
                List.of(new Thread(() -> attempt(first, successes)), new Thread(() -> attempt(second, successes)));
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        if (successes.get() != 1) {
            throw new AssertionError(successes.get() + " moves succeeded");
        }
    }

    private static void attempt(IntSupplier move, AtomicInteger successes) {
        try {
            move.getAsInt();
            successes.incrementAndGet();
        } catch (IllegalArgumentException | IllegalStateException e) {
            // The loser of the race.
        }
    }

    @Test
    void aLateRequestCannotTakeALaterTurn() {
        var game = new ConcurrentTicTacToe(3);
        game.moveAt(0, 0, 0, 1);
        game.moveAt(1, 1, 1, 2);
        assertThatIllegalStateException()
                .isThrownBy(() -> game.moveAt(0, 2, 2, 1))
                .withMessage("the game is at ply 2, not 0");
        assertThat(game.markAt(2, 2)).isZero();
    }
}
