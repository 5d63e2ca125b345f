package io.plykit.server.store;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds out, in one query for a whole group, which changes can be written without waiting and without a wrong time.
 * Only the thread that commits uses it.
 */
final class WriteCheck {
    /**
     * @param free the numbers of the games that are now locked for this transaction, and are not waiting for a hold
     * @param storedTime what {@code plykit_clock} holds
     */
    record Result(Set<Long> free, long storedTime) {}

    private final Dialect dialect;
    private final StatementCache statements;
    private final String query;

    WriteCheck(Dialect dialect, StatementCache statements) {
        this.dialect = dialect;
        this.statements = statements;
        query = "SELECT number, (SELECT millis FROM plykit_clock) FROM plykit_games WHERE number %s AND %s%s"
                .formatted(dialect.inList(), Holds.NONE_REQUESTED, dialect.skipLocked());
    }

    Result run(Connection connection, List<Change.Update> changes) throws SQLException {
        if (dialect == Dialect.SQLITE) {
            // This takes the write lock. A transaction that has read first would fail, and not wait, if the lock is
            // taken.
            statements
                    .prepare(connection, "DELETE FROM plykit_games WHERE number = -1")
                    .executeUpdate();
        }
        PreparedStatement select = statements.prepare(connection, query);
        select.setString(
                1,
                changes.stream().map(change -> Long.toString(change.number())).collect(joining(",")));
        var free = new HashSet<Long>();
        long storedTime = 0;
        try (ResultSet rows = select.executeQuery()) {
            while (rows.next()) {
                free.add(rows.getLong(1));
                storedTime = rows.getLong(2);
            }
        }
        return new Result(free, storedTime);
    }
}
