package io.plykit.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/**
 * One thread's prepared statements, kept from one transaction to the next, since SQLite's driver would compile them
 * anew each time. They are made on the driver's own connection, where the pool does not close them, and end with it.
 */
final class StatementCache {
    private record Key(Connection connection, String sql) {}

    private final Map<Key, PreparedStatement> statements = new HashMap<>();

    /** The caller leaves the statement open. */
    PreparedStatement prepare(Connection pooled, String sql) throws SQLException {
        var key = new Key(pooled.unwrap(Connection.class), sql);
        PreparedStatement statement = statements.get(key);
        if (statement == null) {
            forgetClosedConnections();
            statement = key.connection().prepareStatement(sql);
            statements.put(key, statement);
        }
        return statement;
    }

    private void forgetClosedConnections() throws SQLException {
        for (var keys = statements.keySet().iterator(); keys.hasNext(); ) {
            if (keys.next().connection().isClosed()) {
                keys.remove();
            }
        }
    }
}
