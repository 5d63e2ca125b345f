package io.plykit.server.store;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicBoolean;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A pool of connections to a schema that is up to date. It logs when the database goes away and comes back. */
final class Database implements AutoCloseable {
    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    private final HikariDataSource pool;
    private final boolean shared;
    private final AtomicBoolean away = new AtomicBoolean();

    private Database(HikariDataSource pool, boolean shared) {
        this.pool = pool;
        this.shared = shared;
    }

    /** No message quotes the URL, which may hold a password. */
    static Database open(String url) throws IOException {
        try {
            return url.startsWith("jdbc:postgresql:") ? openPostgresql(url) : openSqlite(url);
        } catch (HikariPool.PoolInitializationException e) {
            throw new IOException("cannot open the database: " + firstLine(e.getCause()), e);
        } catch (FlywayValidateException e) {
            throw new IOException("the database's schema is from another release of plykit; use the latest", e);
        } catch (FlywayException | SQLException e) {
            throw new IOException(
                    "cannot prepare the database: " + firstLine(e.getCause() == null ? e : e.getCause()), e);
        }
    }

    private static Database openPostgresql(String url) throws SQLException {
        try (HikariDataSource patient = ConnectionPools.postgresqlForMigration(url)) {
            Schema.upgradePostgresql(patient);
        }
        return new Database(ConnectionPools.postgresql(url), true);
    }

    private static Database openSqlite(String url) throws IOException, SQLException {
        HikariDataSource pool = ConnectionPools.sqlite(url);
        try {
            requireFile(pool);
            Schema.upgradeSqlite(pool);
        } catch (SQLException | RuntimeException e) {
            pool.close();
            throw e;
        }
        return new Database(pool, false);
    }

    /** A URL has many ways to ask for a database in memory or a temporary one, but none of those can be in WAL mode. */
    private static void requireFile(HikariDataSource pool) throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement();
                ResultSet mode = statement.executeQuery("PRAGMA journal_mode")) {
            if (!mode.next() || !"wal".equals(mode.getString(1))) {
                throw new IllegalArgumentException("the SQLite URL must name a file, since moves are kept on disk");
            }
        }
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

    Dialect dialect() {
        return shared ? Dialect.POSTGRESQL : Dialect.SQLITE;
    }

    /**
     * Runs work in one transaction, and commits it. After any failure the connection is dropped: SQLite may have rolled
     * back by itself, and its driver would then store each later statement alone.
     */
    <T> T transaction(Work<T> work) {
        T result = run(connection -> {
            boolean committed = false;
            try {
                connection.setAutoCommit(false);
                T outcome = work.on(connection);
                connection.commit();
                committed = true;
                return outcome;
            } finally {
                if (!committed) {
                    discard(connection);
                }
            }
        });
        if (away.compareAndSet(true, false)) {
            LOG.info("The database is back");
        }
        return result;
    }

    /** Runs work on a connection, each statement by itself. */
    <T> T run(Work<T> work) {
        try (Connection connection = pool.getConnection()) {
            return work.on(connection);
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
