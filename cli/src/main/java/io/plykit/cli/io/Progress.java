package io.plykit.cli.io;

import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error for the bytes read. It appears only on a terminal, and only once a job proves long. */
public final class Progress {
    private static final long PATIENCE_NANOS = 700_000_000;
    private static final int MEGABYTE = 1_000_000;
    private static final int WIDTH = 78;

    private final Console console;
    private final String task;
    private long total;
    private final long began = System.nanoTime();
    private @Nullable ProgressBar bar;
    private long done;

    private Progress(Console console, String task, long total) {
        this.console = console;
        this.task = task;
        this.total = total;
    }

    /** The launcher sets PLYKIT_PROGRESS on a terminal. The total is -1 for a pipe. */
    public static @Nullable Progress start(Console console, String task, long total) {
        return "1".equals(console.variable("PLYKIT_PROGRESS")) ? new Progress(console, task, total) : null;
    }

    void advance(long bytes) {
        moveTo(done + bytes, total);
    }

    /** The total counts as it is when the bar appears. */
    public void moveTo(long bytesRead, long bytesInAll) {
        done = bytesRead;
        total = bytesInAll;
        if (bar == null && System.nanoTime() - began > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setUnit(" MB", MEGABYTE)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(250)
                    .setConsumer(new ConsoleProgressBarConsumer(console.err(), WIDTH))
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.stepTo(done);
        }
    }

    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
