package io.plykit.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Stops the clocks of players who were kept from moving: all of them after an outage, and one whose move found its
 * game's row locked. A held clock goes back to what it showed then, and stands until the move comes or the hold ends.
 *
 * <p>A hold takes two steps, since the game's row may be locked. It is first requested in {@code plykit_holds}, and
 * from then on no server can change that revision, not even to drop its flag. The next tick that can write to the row
 * begins the hold, by moving the game's deadline.
 */
final class Holds {
    private static final String REQUESTED = """
            FROM plykit_holds WHERE plykit_holds.game = plykit_games.number AND plykit_holds.stamp = plykit_games.stamp""";

    /** A condition on a row of {@code plykit_games}. */
    static final String NONE_REQUESTED = "NOT EXISTS (SELECT 1 " + REQUESTED + ")";

    /** Its first three parameters are the time to which the clocks go back. */
    private static final String REQUEST_ALL = """
            INSERT INTO plykit_holds (game, stamp, clock)
            SELECT number, stamp, CASE WHEN stopped_clock < deadline - ? THEN stopped_clock ELSE deadline - ? END
            FROM plykit_games WHERE deadline > ? AND\s""" + NONE_REQUESTED;

    private static final String REQUEST_ONE =
            REQUEST_ALL + " AND number = ? AND stamp = ? AND (SELECT millis FROM plykit_clock) >= ?";

    private static final String DELETE_OUTDATED = """
            DELETE FROM plykit_holds WHERE NOT EXISTS (
                SELECT 1 FROM plykit_games WHERE number = plykit_holds.game AND plykit_games.stamp = plykit_holds.stamp)""";

    private final String begin;

    Holds(Dialect dialect) {
        begin = """
                UPDATE plykit_games
                SET stamp = ?, stopped_clock = (SELECT max(clock) %1$s), deadline = ? + (SELECT max(clock) %1$s)
                WHERE number IN (SELECT number FROM plykit_games WHERE number IN (SELECT game FROM plykit_holds)%2$s)
                AND EXISTS (SELECT 1 %1$s)""".formatted(REQUESTED, dialect.skipLocked());
    }

    /** Requests a hold of every clock that was running when an outage began, at {@code time}. */
    static void requestAll(Connection connection, long time) throws SQLException {
        try (PreparedStatement insert = prepareRequest(connection, REQUEST_ALL, time)) {
            insert.executeUpdate();
        }
    }

    /**
     * Requests a hold for a move that was not stored, if its game is still at the revision that the move expected.
     *
     * @param leastStoredTime with a lower stored time the database has been restored, and the move's time is wrong
     */
    static void requestFor(Connection connection, Change.Update move, long time, long leastStoredTime)
            throws SQLException {
        try (PreparedStatement insert = prepareRequest(connection, REQUEST_ONE, time)) {
            insert.setLong(4, move.number());
            insert.setLong(5, move.expected().stamp());
            insert.setLong(6, leastStoredTime);
            insert.executeUpdate();
        }
    }

    private static PreparedStatement prepareRequest(Connection connection, String sql, long time) throws SQLException {
        PreparedStatement insert = connection.prepareStatement(sql);
        for (int index = 1; index <= 3; index++) {
            insert.setLong(index, time);
        }
        return insert;
    }

    /** Begins the requested holds whose games are not locked, and tells whether there were any. */
    boolean begin(Connection connection, long time) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement("SELECT 1 FROM plykit_holds LIMIT 1");
                ResultSet requested = query.executeQuery()) {
            if (!requested.next()) {
                return false;
            }
        }
        try (PreparedStatement update = connection.prepareStatement(begin);
                PreparedStatement delete = connection.prepareStatement(DELETE_OUTDATED)) {
            update.setLong(1, Revision.newStamp());
            update.setLong(2, time + ServiceClock.HOLD_MILLIS);
            int held = update.executeUpdate();
            delete.executeUpdate();
            return held > 0;
        }
    }
}
