package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.tictactoe.solver.Solution;
import java.time.Duration;
import java.util.Locale;

/** A line on standard error that shows how far a long search has come. It appears only on a terminal. */
final class TttProgress {
    private static final int WIDTH = 79;

    private final Console console;
    private String task = "";
    private long began;
    private boolean shown;

    TttProgress(Console console) {
        this.console = console;
    }

    void start(String newTask) {
        task = newTask;
        began = System.nanoTime();
    }

    void show(Solution soFar) {
        // The launcher sets this variable on a terminal.
        if ("1".equals(console.variable("PLYKIT_PROGRESS"))) {
            long seconds = Duration.ofNanos(System.nanoTime() - began).toSeconds();
            draw(String.format(Locale.ROOT, "%s, %d s, %,d nodes: %s", task, seconds, soFar.nodes(), soFar.proved()));
            shown = true;
        }
    }

    /** Wipes the line, so that an answer or a message can follow. */
    void end() {
        if (shown) {
            draw("");
            shown = false;
        }
    }

    private void draw(String text) {
        console.err().print((text + " ".repeat(WIDTH)).substring(0, WIDTH) + "\r");
        console.err().flush();
    }
}
