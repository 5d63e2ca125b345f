package io.plykit.server.browse;

import io.plykit.server.play.Refusal;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets a few jobs of one kind run at once, and a few more wait their turn. */
final class Lane {
    private final Semaphore running;
    private final Semaphore admitted;

    Lane(int mostRunning, int mostWaiting) {
        running = new Semaphore(mostRunning, true);
        admitted = new Semaphore(mostRunning + mostWaiting);
    }

    /** Runs a job on this thread, or refuses it if the lane is full or its turn does not come in time. */
    <T> T run(Duration longestWait, Callable<T> job) throws Exception {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            if (!running.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy();
            }
            try {
                return job.call();
            } finally {
                running.release();
            }
        } finally {
            admitted.release();
        }
    }

    private static Refusal busy() {
        return Refusal.tooMany("The server is busy with other searches. Try again shortly.", 2);
    }
}
