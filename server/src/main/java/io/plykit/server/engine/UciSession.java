package io.plykit.server.engine;

import io.plykit.chess.Position;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The UCI protocol with one process, for one thread. After an {@link IOException}, whose message says what the engine
 * did wrong, the session can only be closed.
 */
final class UciSession implements AutoCloseable {
    private static final int LONGEST_NAME = 60;
    private static final Duration LONGEST_THOUGHT = Duration.ofMinutes(5);

    /** How often a search looks whether it is still wanted. */
    private static final Duration TICK = Duration.ofMillis(10);

    /** An engine may take so many times its usual patience to start, and to load its neural network. */
    private static final int PATIENCE_AT_START = 3;

    private static final int PATIENCE_FOR_LOADING = 12;

    private final UciProcess process;
    private final Duration patience;
    private final Set<String> options = new HashSet<>();
    private String name = "Engine";
    private boolean isStarted;
    private boolean isChess960;

    /** @param patience how long the engine may take to answer, before it counts as hung */
    UciSession(String program, Duration patience) throws IOException {
        process = new UciProcess(program);
        this.patience = patience;
    }

    /** Gives an analysis the engine's lines, until the engine has finished or nobody wants them. */
    void analyse(Analysis analysis) throws IOException, InterruptedException {
        if (!isStarted) {
            start();
        }
        analysis.begin(name);
        Position position = analysis.position;
        if (position.isChess960() && !options.contains("uci_chess960")) {
            analysis.fail(name + " does not play Chess960.");
            return;
        }
        if (position.isChess960() != isChess960) {
            isChess960 = position.isChess960();
            process.send("setoption name UCI_Chess960 value " + isChess960);
        }
        // Whatever the engine still had to say of the last position comes before this answer, and is dropped.
        ask("isready", "readyok", patience, line -> {});
        process.send("position fen " + position.fen());
        process.send("go movetime " + LONGEST_THOUGHT.toMillis());
        listen(analysis);
    }

    private void start() throws IOException, InterruptedException {
        ask("uci", "uciok", patience.multipliedBy(PATIENCE_AT_START), this::learn);
        if (options.contains("multipv")) {
            process.send("setoption name MultiPV value " + Analysis.LINES);
        }
        ask("isready", "readyok", patience.multipliedBy(PATIENCE_FOR_LOADING), line -> {});
        isStarted = true;
    }

    private void learn(String line) {
        if (line.startsWith("id name ")) {
            name = line.substring("id name ".length(), Math.min(line.length(), LONGEST_NAME));
        } else if (line.matches("(?i)option name (MultiPV|UCI_Chess960) type .*")) {
            options.add(line.split(" ", -1)[2].toLowerCase(Locale.ROOT));
        }
    }

    /** A deep search may be silent for long, so a silent engine is asked for a sign of life. */
    private void listen(Analysis analysis) throws IOException, InterruptedException {
        long lastHeard = System.nanoTime();
        boolean isAsked = false;
        while (analysis.isWanted()) {
            String line = process.nextLine(TICK);
            if (line == null) {
                long silence = System.nanoTime() - lastHeard;
                if (isAsked && silence > patience.toNanos()) {
                    throw silentAfter("isready");
                } else if (!isAsked && silence > patience.toNanos() / 4) {
                    process.send("isready");
                    isAsked = true;
                }
            } else if (line.startsWith("bestmove")) {
                analysis.finish();
                return;
            } else {
                lastHeard = System.nanoTime();
                isAsked = isAsked && !line.equals("readyok");
                EngineLine.parse(line, analysis.position).ifPresent(analysis::add);
            }
        }
        ask("stop", "bestmove", patience.dividedBy(2), line -> {});
    }

    /** Sends a command, and waits for the line that begins with its answer. */
    private void ask(String command, String answer, Duration wait, Consumer<String> otherLines)
            throws IOException, InterruptedException {
        process.send(command);
        long deadline = System.nanoTime() + wait.toNanos();
        while (deadline - System.nanoTime() > 0) {
            String line = process.nextLine(Duration.ofNanos(deadline - System.nanoTime()));
            if (line != null && line.startsWith(answer)) {
                return;
            } else if (line != null) {
                otherLines.accept(line);
            }
        }
        throw silentAfter(command);
    }

    private static IOException silentAfter(String command) {
        return new IOException("it did not answer the UCI command '" + command + "'");
    }

    @Override
    public void close() {
        process.close();
    }
}
