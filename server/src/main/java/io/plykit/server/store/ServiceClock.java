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
 * player their time back, and that tick also begins their {@link Holds}. Gaps are measured by the database's own
 * clock, so the servers' clocks need not agree. Between ticks, a server adds its own elapsed time to the last value
 * that it stored.
 */
public final class ServiceClock {
    /** A stored value, and this server's own time when it was read. */
    record Reading(long millis, long takenAt) {}

    /** A tick's reading, and whether the tick changed games by holding their clocks. */
    record Tick(Reading reading, boolean heldClocks) {}

    /** How long a held clock stands: time for a player's page to notice that the service is back, and to resend. */
    public static final long HOLD_MILLIS = 5000;

    private static final long LONGEST_GAP_MILLIS = 1000;
    private static final long FRESH_MILLIS = LONGEST_GAP_MILLIS / 2;

    private final @Nullable InstantSource injected;
    private final String lockAndRead;
    private final Holds holds;
    private volatile Reading last;

    /** This server's own time when it last found that no game's clock was running. */
    private volatile long idleAt;

    ServiceClock(Dialect dialect, @Nullable InstantSource injected) {
        this.injected = injected;
        lockAndRead = "UPDATE plykit_clock SET id = id RETURNING millis, noted_at, " + dialect.millis();
        holds = new Holds(dialect);
        last = tooOldToEstimateFrom(0);
        idleAt = last.takenAt();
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
        return estimateWithin(FRESH_MILLIS);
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

    /** Whether the time stands still, as it does when this server has not reached the database for a second. */
    public boolean isStopped() {
        return ownTime() - Math.max(last.takenAt(), idleAt) > LONGEST_GAP_MILLIS;
    }

    /** Notes that the database answers, and that no tick is needed. */
    public void noteIdle() {
        idleAt = ownTime();
    }

    /** The least that the database can hold, if a change was decided at this time and nothing has been restored since. */
    long leastStoredFor(long time) {
        return Math.max(stored(), time - FRESH_MILLIS);
    }

    /**
     * Whether a change that was decided at {@code time} may be stored while the database holds {@code storedTime}. It may
     * not after a restore, nor if it comes so late that the deadline which it sets would cost the other player time.
     */
    boolean agrees(long time, long storedTime) {
        return storedTime >= leastStoredFor(time) && storedTime <= time + LONGEST_GAP_MILLIS;
    }

    /** Reads the time without a tick, so that a server shows the right clocks from its start. */
    Reading read(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT millis FROM plykit_clock")) {
            row.next();
            return tooOldToEstimateFrom(row.getLong(1));
        }
    }

    /** Ticks in the connection's transaction. Once that has committed, the reading goes to {@link #accept}. */
    Tick tick(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                PreparedStatement advance =
                        connection.prepareStatement("UPDATE plykit_clock SET millis = ?, noted_at = ?")) {
            // These change nothing, but wait or fail wherever a move would, so time stops for a locked table too.
            statement.execute("DELETE FROM plykit_games WHERE number = -1");
            statement.execute("DELETE FROM plykit_moves WHERE game = -1");
            Row row = lockAndRead(statement);
            long readAt = System.nanoTime();
            long gap = row.now() - row.notedAt();
            boolean outage = gap > LONGEST_GAP_MILLIS;
            long time = row.millis() + (outage ? 0 : Math.max(0, gap));
            if (outage) {
                Holds.requestAll(connection, time);
            }
            boolean held = holds.begin(connection, time);
            // Holding very many clocks can take a second, which must not pass for another outage.
            long now = row.now() + (held && injected == null ? (System.nanoTime() - readAt) / 1_000_000 : 0);
            advance.setLong(1, time);
            advance.setLong(2, now);
            var reading = new Reading(time, injected == null ? ownTime() : now);
            advance.executeUpdate();
            return new Tick(reading, held);
        }
    }

    private record Row(long millis, long notedAt, long now) {}

    private Row lockAndRead(Statement statement) throws SQLException {
        try (ResultSet row = statement.executeQuery(lockAndRead)) {
            row.next();
            return new Row(row.getLong(1), row.getLong(2), injected == null ? row.getLong(3) : injected.millis());
        }
    }

    void accept(Reading committed) {
        last = committed;
    }
}
