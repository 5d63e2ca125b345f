package io.plykit.tictactoe.sql;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JDBC URL with its credentials. It connects, and words a driver's errors as one line without the password. */
final class Address {
    private enum Product {
        H2("jdbc:h2:", "H2", Dialect.ORACLE),
        SQLITE("jdbc:sqlite:", "SQLite", Dialect.SQLITE),
        POSTGRESQL("jdbc:postgresql:", "PostgreSQL", Dialect.POSTGRESQL),
        ORACLE("jdbc:oracle:", "Oracle", Dialect.ORACLE);

        final String prefix;
        final String title;
        final Dialect dialect;

        Product(String prefix, String title, Dialect dialect) {
            this.prefix = prefix;
            this.title = title;
            this.dialect = dialect;
        }

        static Product of(String url) {
            for (Product product : values()) {
                if (url.startsWith(product.prefix)) {
                    return product;
                }
            }
            throw new IllegalArgumentException(
                    "the database URL must begin with jdbc:h2:, jdbc:sqlite:, jdbc:postgresql: or jdbc:oracle:");
        }
    }

    private static final Pattern SERVER = Pattern.compile("jdbc:(postgresql|oracle|h2:tcp|h2:ssl):");
    private static final Pattern NAMELESS_SQLITE = Pattern.compile("jdbc:sqlite:\\s*(file:)?(\\?.*)?");

    private final String url;
    private final Product product;
    private final Properties credentials = new Properties();

    Address(String url, @Nullable String user, @Nullable String password) {
        this.url = url;
        this.product = Product.of(url);
        Passwords.refuseLoginBeforeHost(url);
        if (user != null) {
            credentials.setProperty("user", user);
        }
        if (password != null) {
            credentials.setProperty("password", password);
        }
    }

    Dialect dialect() {
        return product.dialect;
    }

    boolean isH2() {
        return product == Product.H2;
    }

    /** SQLite takes a URL without a name, as an empty shell variable makes it, for a database to throw away. */
    boolean lacksFileName() {
        return NAMELESS_SQLITE.matcher(url).matches();
    }

    /** Connects. A server has {@code patience} to answer; a file, which may need recovery, has no limit. */
    Connection connect(Duration patience) throws SQLException {
        try {
            return SERVER.matcher(url).lookingAt() ? connectWithin(patience) : connectNow();
        } catch (SQLException e) {
            throw failure("cannot connect to", e);
        }
    }

    private Connection connectNow() throws SQLException {
        try {
            return DriverManager.getConnection(url, credentials);
        } catch (RuntimeException e) {
            // Some drivers meet a malformed URL with an unchecked exception.
            throw new SQLException("the driver cannot read the URL", e);
        }
    }

    /** The drivers' own login timeouts are global, or absent, or go on to limit every later statement. */
    private Connection connectWithin(Duration patience) throws SQLException {
        var outcome = new CompletableFuture<Connection>();
        var attempt = new Thread(() -> deliverConnection(outcome), "plykit-connect");
        attempt.setDaemon(true);
        attempt.start();
        try {
            return outcome.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof SQLException refusal
                    ? refusal
                    : new SQLTimeoutException("no answer within " + patience.toSeconds() + " s", "08001");
        } catch (InterruptedException e) {
            outcome.cancel(false);
            Thread.currentThread().interrupt();
            throw new SQLException("interrupted", "08001", e);
        }
    }

    private void deliverConnection(CompletableFuture<Connection> outcome) {
        try {
            Connection connection = connectNow();
            if (!outcome.complete(connection)) {
                connection.close();
            }
        } catch (SQLException e) {
            outcome.completeExceptionally(e);
        }
    }

    /** The driver's exception is not kept as the cause, since its message may hold the password. */
    SQLException failure(String action, SQLException thrown) {
        String reason = firstLine(thrown);
        Throwable root = thrown;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String detail = firstLine(root);
        if (root.getMessage() != null && !reason.contains(detail)) {
            reason += " (" + detail + ")";
        }
        return new SQLException(
                action + " " + product.title + ": " + reason, thrown.getSQLState(), thrown.getErrorCode());
    }

    private String firstLine(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage()).replace(url, product.prefix + "...");
        message = Passwords.hide(message, url, credentials.getProperty("password"));
        // H2 goes on to quote the whole statement.
        return message.strip().split("\\R|; SQL statement:", 2)[0].strip();
    }
}
