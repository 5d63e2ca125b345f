package io.plykit.server.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.Flyway;

/** Brings a database's tables up to date. */
final class Schema {
    /** The key of a PostgreSQL advisory lock: "plykit" in ASCII. Every release must use the same one. */
    private static final long TURN = 0x706C796B6974L;

    private Schema() {}

    static void upgradeSqlite(HikariDataSource pool) {
        migrate(pool, "sqlite");
    }

    /**
     * Servers that share a database take turns. Flyway's own lock comes too late: before it, one server can mistake the
     * history table that another has just made for some other program's table.
     */
    static void upgradePostgresql(HikariDataSource pool) throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("SELECT pg_advisory_lock(" + TURN + ")");
            // After a failure the caller closes the pool, and the lock ends with its connection.
            migrate(pool, "postgresql");
            statement.execute("SELECT pg_advisory_unlock(" + TURN + ")");
        }
    }

    private static void migrate(HikariDataSource pool, String dialect) {
        Flyway.configure()
                .dataSource(pool)
                .locations("classpath:io/plykit/server/schema/" + dialect)
                .table("plykit_schema_history")
                // Other programs' tables may be there already.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                // Refuses a schema from a later release.
                .ignoreMigrationPatterns("*:pending")
                .load()
                .migrate();
    }
}
