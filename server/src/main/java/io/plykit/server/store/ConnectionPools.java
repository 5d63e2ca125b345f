package io.plykit.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;

/** How each database's connections are set up, so that commits are durable and waits are bounded. */
final class ConnectionPools {
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private ConnectionPools() {}

    static HikariDataSource sqlite(String url) throws IOException {
        if (!url.startsWith("jdbc:sqlite:")) {
            throw new IllegalArgumentException("the database URL must begin with jdbc:sqlite: or jdbc:postgresql:");
        }
        loadSqlite();
        HikariConfig config = pool(url, 8);
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("busy_timeout", "3000");
        config.addDataSourceProperty("jdbc.get_generated_keys", "false");
        // On macOS, a plain fsync leaves data in the drive's cache.
        config.setConnectionInitSql("PRAGMA fullfsync = ON");
        return new HikariDataSource(config);
    }

    /** The driver unpacks its native library into the temporary folder. */
    private static void loadSqlite() throws IOException {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw new IOException(
                    "SQLite cannot be loaded, since the temporary folder " + System.getProperty("java.io.tmpdir")
                            + " is unusable; name another in TMPDIR",
                    e);
        }
    }

    static HikariDataSource postgresql(String url) {
        HikariConfig config = primary(url, 8);
        config.addDataSourceProperty("socketTimeout", "5");
        // A group's moves are then inserted by a few statements, and not by one each.
        config.addDataSourceProperty("reWriteBatchedInserts", "true");
        config.setConnectionInitSql("""
                -- The database gives up before the socket does. Otherwise each abandoned wait would keep its backend.
                SET statement_timeout = '4s';
                -- A frozen server must not hold games' rows.
                SET idle_in_transaction_session_timeout = '10s';
                -- With this off, a crash loses commits.
                SELECT set_config('synchronous_commit', 'on', false)
                WHERE current_setting('synchronous_commit') = 'off'""");
        return new HikariDataSource(config);
    }

    /** Connections without time limits, since a migration takes as long as its tables are large. */
    static HikariDataSource postgresqlForMigration(String url) {
        HikariConfig config = primary(url, 3);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(10_000);
        config.setConnectionInitSql("SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0");
        return new HikariDataSource(config);
    }

    private static HikariConfig primary(String url, int size) {
        // The driver would log a URL that it cannot read, password and all.
        DRIVER_LOG.setLevel(Level.OFF);
        if (!new org.postgresql.Driver().acceptsURL(url)) {
            throw new IllegalArgumentException(
                    "the database URL must look like jdbc:postgresql://HOST:PORT/NAME?user=USER&password=PASSWORD");
        }
        HikariConfig config = pool(url, size);
        config.addDataSourceProperty("ApplicationName", "plykit");
        config.addDataSourceProperty("connectTimeout", "2");
        config.addDataSourceProperty("loginTimeout", "10");
        config.addDataSourceProperty("tcpKeepAlive", "true");
        // Of several hosts, the driver would take the first that answers, even a standby.
        config.addDataSourceProperty("targetServerType", "primary");
        return config;
    }

    private static HikariConfig pool(String url, int size) {
        var config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(1000);
        return config;
    }
}
