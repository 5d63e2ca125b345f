package io.plykit.server.store;

import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.Table;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PostgresqlTest {
    private static final String WAITING = """
            pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""";

    static long count(Connection connection, String rows) throws SQLException {
        try (ResultSet result = connection.createStatement().executeQuery("SELECT count(*) FROM " + rows)) {
            result.next();
            return result.getLong(1);
        }
    }

    private static Connection lockGames(String url) throws SQLException {
        Connection locker = DriverManager.getConnection(url);
        locker.setAutoCommit(false);
        locker.createStatement().execute("LOCK TABLE plykit_games");
        return locker;
    }

    /** Both wait longer than the service's 5 seconds, so they do it together. */
    @Test
    void aLockedTableLeavesNoBackendsBehindButAMigrationWaitsForIt() throws Exception {
        String old = FrozenDatabaseTest.ofSchema(1, Engine.POSTGRESQL);
        var migrating = new FutureTask<>(() -> new Service(old));
        Service service = Engine.POSTGRESQL.service();
        Table table = service.table(SMALL);
        try (Connection beforeMigration = lockGames(old)) {
            new Thread(migrating).start();
            while (count(beforeMigration, WAITING) == 0) {
                Thread.sleep(20);
            }
            long since = System.nanoTime();
            try (Connection locker = lockGames(service.settings.jdbcUrl())) {
                Stream.generate(() -> Service.send(service.request(table.path())))
                        .limit(8)
                        .toList()
                        .forEach(answer -> answer.join().expect(503));
                // What the service has given up on must end in the database too.
                for (int tries = 0; count(locker, WAITING) > 1; tries++) {
                    assertThat(tries).isLessThan(500);
                    Thread.sleep(20);
                }
            }
            Thread.sleep(Math.max(0, 5500 - (System.nanoTime() - since) / 1_000_000));
        }
        table.play(0, "1,1");
        try (Service migrated = migrating.get()) {
            migrated.table(SMALL).play(0, "1,1");
        }
    }

    @Test
    void passesOverAHostThatIsReadOnly() throws Exception {
        String primary = Engine.POSTGRESQL.newDatabase();
        String readOnly = Engine.POSTGRESQL.newDatabase();
        try (Connection connection = DriverManager.getConnection(readOnly);
                var standby = new Cable(primary)) {
            connection
                    .createStatement()
                    .execute("ALTER DATABASE " + name(readOnly) + " SET default_transaction_read_only = on");
            standby.divert(name(primary), name(readOnly));
            String hosts = address(standby.url()).getAuthority();
            String both =
                    standby.url().replace(hosts, hosts + "," + address(primary).getAuthority());
            try (var service = new Service(both)) {
                service.table(SMALL).play(0, "1,1");
            }
        }
    }

    private static URI address(String url) {
        return URI.create(url.substring("jdbc:".length()));
    }

    private static String name(String url) {
        return address(url).getPath().substring(1);
    }
}
