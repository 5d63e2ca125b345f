package io.plykit.server.engine;

import io.plykit.chess.Position;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One engine process, which thinks about the position that was last asked for, for as long as someone keeps asking. A
 * thread of its own talks to it, and starts it again if it dies or hangs.
 */
public final class ChessEngine implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ChessEngine.class);
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(5);
    private static final int ATTEMPTS_FOR_A_POSITION = 3;

    private final String program;
    private final Duration patience;
    private final Thread thread = new Thread(this::serve, "engine");

    /** Once the thread has started, only it uses this. */
    private @Nullable UciSession session;

    private @Nullable Analysis current;

    /** Starts a program, given by its path or by its name on the {@code PATH}. */
    public ChessEngine(String program) throws IOException {
        this(program, USUAL_PATIENCE);
    }

    ChessEngine(String program, Duration patience) throws IOException {
        this.program = program;
        this.patience = patience;
        try {
            session = new UciSession(program, patience);
        } catch (IOException e) {
            throw new IOException(program + ": the engine cannot be run; give the path of a UCI engine's program", e);
        }
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * The best lines so far, after a short wait for news.
     *
     * @param seen the revision of the client's last answer for this position, or 0 if it has just come to it. Only the
     *     latter takes the engine from another client, so that two of them do not take it back and forth.
     */
    public Map<String, Object> lines(Position position, long seen) throws InterruptedException {
        return analysisOf(position, seen == 0).awaitChange(seen);
    }

    private synchronized Analysis analysisOf(Position position, boolean isNewClient) {
        if (current != null && !current.isAbandoned()) {
            if (current.position.equals(position) && !(isNewClient && current.isDone())) {
                return current;
            } else if (!isNewClient && !current.isDone()) {
                throw new Refusal(409, "The engine is busy with the board of another tab.");
            }
            current.abandon();
        }
        current = new Analysis(position);
        notifyAll();
        return current;
    }

    private synchronized Analysis nextWanted() throws InterruptedException {
        while (current == null || !current.isWanted()) {
            wait();
        }
        return current;
    }

    private void serve() {
        try {
            while (!Thread.interrupted()) {
                analyse(nextWanted());
            }
        } catch (InterruptedException closed) {
            // The server is stopping.
        } finally {
            endProcess();
        }
    }

    private void analyse(Analysis analysis) throws InterruptedException {
        for (int attempt = 1; analysis.isWanted(); attempt++) {
            try {
                if (session == null) {
                    session = new UciSession(program, patience);
                }
                session.analyse(analysis);
            } catch (IOException e) {
                LOG.warn("The engine failed: {}", e.getMessage());
                String reason = session == null ? "its program cannot be run" : e.getMessage();
                endProcess();
                if (attempt == ATTEMPTS_FOR_A_POSITION) {
                    analysis.fail("The engine keeps failing in this position: " + reason + ".");
                }
            }
        }
    }

    private void endProcess() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    /** Returns when the process has ended. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(USUAL_PATIENCE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
