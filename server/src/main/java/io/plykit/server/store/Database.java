package io.plykit.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A pool of connections whose commits are durable and whose waits are bounded, to a schema that is up to date. */
final class Database implements AutoCloseable {
    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final java.util.logging.Logger DRIVER_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    private final HikariDataSource pool;
    private final boolean shared;
    private final AtomicBoolean away = new AtomicBoolean();

    private Database(HikariDataSource pool, boolean shared) {
        this.pool = pool;
        this.shared = shared;
    }

    /** No message quotes the URL, which may hold a password. */
    static Database open(String url) throws IOException {
        boolean shared = url.startsWith("jdbc:postgresql:");
        HikariConfig config = shared ? postgresql(url) : sqlite(url);
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(8);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(1000);
        HikariDataSource pool;
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new IOException("cannot open the database: " + firstLine(e.getCause()), e);
        }
        try {
            Schema.upgrade(pool, shared);
        } catch (FlywayValidateException e) {
            pool.close();
            throw new IOException("the database's schema is from another release of plykit; use the latest", e);
        } catch (FlywayException | SQLException e) {
            pool.close();
            throw new IOException(
                    "cannot prepare the database: " + firstLine(e.getCause() == null ? e : e.getCause()), e);
        }
        return new Database(pool, shared);
    }

    private static HikariConfig sqlite(String url) {
        if (!url.startsWith("jdbc:sqlite:")) {
            throw new IllegalArgumentException("the database URL must begin with jdbc:sqlite: or jdbc:postgresql:");
        }
        if (url.matches("jdbc:sqlite:(\\?.*|.*(:memory:|mode=memory).*)?")) {
            throw new IllegalArgumentException("the SQLite URL must name a file, since moves are kept on disk");
        }
        var config = new HikariConfig();
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("busy_timeout", "3000");
        config.addDataSourceProperty("jdbc.get_generated_keys", "false");
        // On macOS, a plain fsync leaves data in the drive's cache.
        config.setConnectionInitSql("PRAGMA fullfsync = ON");
        return config;
    }

    private static HikariConfig postgresql(String url) {
        // The driver would log a URL that it cannot read, password and all.
        DRIVER_LOG.setLevel(Level.OFF);
        if (!new org.postgresql.Driver().acceptsURL(url)) {
            throw new IllegalArgumentException(
                    "the database URL must look like jdbc:postgresql://HOST:PORT/NAME?user=USER&password=PASSWORD");
        }
        var config = new HikariConfig();
        config.addDataSourceProperty("ApplicationName", "plykit");
        config.addDataSourceProperty("connectTimeout", "2");
        config.addDataSourceProperty("socketTimeout", "5");
        // The first keeps a frozen server from holding games' rows. The second overrules a default that loses commits.
        config.setConnectionInitSql("""
                SET idle_in_transaction_session_timeout = '10s';
                SELECT set_config('synchronous_commit', 'on', false)
                WHERE current_setting('synchronous_commit') = 'off'""");
        return config;
    }

    private static String firstLine(@Nullable Throwable failure) {
        return String.valueOf(failure == null ? null : failure.getMessage())
                .strip()
                .lines()
                .findFirst()
                .orElse("");
    }

    /** Whether other servers may be using it too. */
    boolean shared() {
        return shared;
    }

    /** Runs work on a connection. Whatever it leaves uncommitted is rolled back. */
    <T> T run(Work<T> work) {
        try (Connection connection = pool.getConnection()) {
            T result = work.on(connection);
            if (away.compareAndSet(true, false)) {
                LOG.info("The database is back");
            }
            return result;
        } catch (SQLException e) {
            if (!pool.isClosed() && away.compareAndSet(false, true)) {
                // A batch's own message lists the statement's values.
                LOG.warn(
                        "The database is away: {}", firstLine(e.getNextException() == null ? e : e.getNextException()));
            }
            throw new StoreUnavailable(e);
        }
    }

    /** Keeps a connection that has failed behind the pool's back from being handed out again. */
    void discard(Connection connection) {
        pool.evictConnection(connection);
    }

    @Override
    public void close() {
        pool.close();
    }
}
