package io.plykit.server.engine;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.plykit.chess.Position;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What the engine has found in one position. The engine's thread writes it, and requests wait for its changes. */
final class Analysis {
    static final int LINES = 3;

    /** A request waits at most so long for a change. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    /** Without a request for so long, nobody is watching. */
    private static final Duration WATCH_TIMEOUT = Duration.ofSeconds(2);

    /** No two analyses share a revision, so a client never takes a new one for the one that it has. */
    private static final AtomicLong REVISIONS = new AtomicLong();

    final Position position;
    private final Map<Integer, EngineLine> linesByRank = new TreeMap<>();
    private long revision = REVISIONS.incrementAndGet();
    private long lastRequest = System.nanoTime();
    private boolean isAbandoned;
    private boolean isDone;
    private @Nullable String engineName;
    private @Nullable String failure;

    Analysis(Position position) {
        this.position = position;
        isDone = position.legalMoves().isEmpty();
    }

    /** Whether the engine should think about it. Once false, it stays so. */
    synchronized boolean isWanted() {
        return !isDone && !isAbandoned();
    }

    /** Whether it was replaced, or nobody has watched it for a while. Once true, it stays so. */
    synchronized boolean isAbandoned() {
        isAbandoned |= System.nanoTime() - lastRequest > WATCH_TIMEOUT.toNanos();
        return isAbandoned;
    }

    synchronized boolean isDone() {
        return isDone;
    }

    synchronized void abandon() {
        isAbandoned = true;
        notifyAll();
    }

    /** Starts afresh, as after the engine was started again. */
    synchronized void begin(String name) {
        engineName = name;
        linesByRank.clear();
    }

    synchronized void add(EngineLine line) {
        if (line.rank() >= 1 && line.rank() <= LINES) {
            linesByRank.put(line.rank(), line);
            changed();
        }
    }

    synchronized void finish() {
        isDone = true;
        changed();
    }

    synchronized void fail(String reason) {
        failure = reason;
        finish();
    }

    private void changed() {
        revision = REVISIONS.incrementAndGet();
        notifyAll();
    }

    /** Waits briefly for lines that are newer than a revision, and gives the state as it then is. */
    synchronized Map<String, Object> awaitChange(long seen) throws InterruptedException {
        lastRequest = System.nanoTime();
        long deadline = lastRequest + LONGEST_WAIT.toNanos();
        while ((revision == seen || linesByRank.isEmpty()) && isWanted() && deadline - System.nanoTime() > 0) {
            NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return toJson();
    }

    private Map<String, Object> toJson() {
        var json = new LinkedHashMap<String, Object>();
        json.put("fen", position.fen());
        json.put("revision", revision);
        json.put("done", isDone);
        // While the engine puts its lines in a new order, one move may stand at two ranks, or above a better one.
        var firstMoves = new HashSet<String>();
        json.put(
                "lines",
                linesByRank.values().stream()
                        .filter(line -> firstMoves.add(line.uci()))
                        .sorted(Comparator.comparingLong(line -> -line.meritFor(position.turn())))
                        .map(EngineLine::toJson)
                        .toList());
        if (position.legalMoves().isEmpty()) {
            json.put("ending", position.isCheck() ? "checkmate" : "stalemate");
        }
        if (engineName != null) {
            json.put("name", engineName);
        }
        if (failure != null) {
            json.put("failure", failure);
        }
        return json;
    }
}
