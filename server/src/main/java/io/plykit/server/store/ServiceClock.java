package io.plykit.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.InstantSource;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The time that games' clocks run on: milliseconds that pass only while some server can store a move. Thread-safe.
 *
 * <p>It is one row in the database. Any server advances it by a tick, a write that adds the time since the last tick,
 * unless that is over a second: then the service was down, and the gap counts for nothing. So an outage gives every
 * player their time back without a write to any game. Gaps are measured by the database's own clock, so the servers'
 * clocks need not agree. Between ticks, a server adds its own elapsed time to the last value that it stored.
 */
public final class ServiceClock {
    /** A stored value, and this server's own time when it was read. */
    record Reading(long millis, long takenAt) {}

    private static final long LONGEST_GAP_MILLIS = 1000;

    private final @Nullable InstantSource injected;
    private final String lockAndRead;
    private volatile Reading last;

    ServiceClock(boolean postgresql, @Nullable InstantSource injected) {
        this.injected = injected;
        String seconds = postgresql ? "extract(epoch FROM clock_timestamp())" : "unixepoch('subsec')";
        lockAndRead = "UPDATE plykit_clock SET id = id RETURNING millis, noted_at, CAST(1000 * %s AS bigint)"
                .formatted(seconds);
        last = tooOldToEstimateFrom(0);
    }

    private Reading tooOldToEstimateFrom(long millis) {
        return new Reading(millis, ownTime() - 2 * LONGEST_GAP_MILLIS);
    }

    private long ownTime() {
        return injected == null ? System.nanoTime() / 1_000_000 : injected.millis();
    }

    /** The time now, unless this server's last tick is too old to tell. */
    public OptionalLong estimate() {
        return estimateWithin(LONGEST_GAP_MILLIS);
    }

    /**
     * An estimate that a deadline may be set by. While no clock runs nothing ticks, so after an older one the next tick
     * could come too late, and take the time that has been counted for an outage.
     */
    public OptionalLong freshEstimate() {
        return estimateWithin(LONGEST_GAP_MILLIS / 2);
    }

    private OptionalLong estimateWithin(long millisOfLastTick) {
        Reading reading = last;
        long elapsed = ownTime() - reading.takenAt();
        return elapsed <= millisOfLastTick ? OptionalLong.of(reading.millis() + elapsed) : OptionalLong.empty();
    }

    /** The time of this server's last tick, which no outage can take back. */
    public long stored() {
        return last.millis();
    }

    /** The estimate, or without one the last stored time. It is good for showing a clock, and decides nothing. */
    public long roughly() {
        return estimate().orElseGet(this::stored);
    }

    /** Reads the time without a tick, so that a server shows the right clocks from its start. */
    Reading read(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT millis FROM plykit_clock")) {
            row.next();
            return tooOldToEstimateFrom(row.getLong(1));
        }
    }

    /** Ticks in the connection's transaction. Once that has committed, the result goes to {@link #accept}. */
    Reading tick(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                PreparedStatement advance =
                        connection.prepareStatement("UPDATE plykit_clock SET millis = ?, noted_at = ?")) {
            // These change nothing, but wait or fail wherever a move would, so time stops for a locked table too.
            statement.execute("DELETE FROM plykit_games WHERE number = -1");
            statement.execute("DELETE FROM plykit_moves WHERE game = -1");
            Reading reading;
            try (ResultSet row = statement.executeQuery(lockAndRead)) {
                row.next();
                long now = injected == null ? row.getLong(3) : injected.millis();
                long gap = now - row.getLong(2);
                long passed = gap > 0 && gap <= LONGEST_GAP_MILLIS ? gap : 0;
                reading = new Reading(row.getLong(1) + passed, injected == null ? ownTime() : now);
                advance.setLong(1, reading.millis());
                advance.setLong(2, now);
            }
            advance.executeUpdate();
            return reading;
        }
    }

    void accept(Reading committed) {
        last = committed;
    }
}
