package io.plykit.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * The other servers on a PostgreSQL database. A commit notifies them of the games that it changed: the payload is the
 * sender's name and then the ids, with spaces between. They read the changes themselves from the tables.
 */
final class Peers implements AutoCloseable {
    private static final int PING_MILLIS = 1000;

    /** Stands in a notification for the ids of any number of games. */
    private static final String ALL = "*";

    private final Database database;
    private volatile String name = UUID.randomUUID().toString();
    private volatile Consumer<String> changed = id -> {};
    private volatile Runnable anyChanged = () -> {};
    private final ScheduledExecutorService listener =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "plykit-listen"));

    Peers(Database database) {
        this.database = database;
    }

    /** PostgreSQL delivers this when the connection's transaction commits. */
    void tell(Connection connection, Stream<String> ids) throws SQLException {
        String changed = database.shared() ? ids.collect(Collectors.joining(" ")) : "";
        if (!changed.isEmpty()) {
            try (PreparedStatement notify = connection.prepareStatement("SELECT pg_notify('plykit', ?)")) {
                notify.setString(1, name + " " + changed);
                notify.execute();
            }
        }
    }

    /** Tells the other servers that any game may have changed. */
    void tellOfAll(Connection connection) throws SQLException {
        tell(connection, Stream.of(ALL));
    }

    /** Tells this server the same. */
    void reportAll() {
        anyChanged.run();
    }

    private void report(String id) {
        if (id.equals(ALL)) {
            reportAll();
        } else {
            changed.accept(id);
        }
    }

    /**
     * A write was given up on, but may be stored all the same, even later. So it is reported as another server's would
     * be, and under a new name this server no longer skips its notification.
     */
    void doubt(String id) {
        name = UUID.randomUUID().toString();
        changed.accept(id);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void listen(Consumer<String> onChange, Runnable onAnyChange) {
        changed = onChange;
        anyChanged = onAnyChange;
        if (database.shared()) {
            Runnable session = () -> {
                try {
                    database.run(this::hear);
                } catch (StoreUnavailable e) {
                    // The next session catches up.
                }
            };
            listener.scheduleWithFixedDelay(session, 0, 250, TimeUnit.MILLISECONDS);
        }
    }

    private boolean hear(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("LISTEN plykit");
            reportAll();
            while (!listener.isShutdown()) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(PING_MILLIS);
                if (heard == null || heard.length == 0) {
                    // Silence is also what a cut cable sounds like.
                    statement.execute("SELECT 1");
                    continue;
                }
                for (PGNotification notification : heard) {
                    if (!notification.getParameter().startsWith(name)) {
                        Stream.of(notification.getParameter().split(" "))
                                .skip(1)
                                .forEach(this::report);
                    }
                }
            }
            return true;
        } finally {
            database.discard(connection);
        }
    }

    @Override
    public void close() {
        listener.shutdownNow();
    }
}
