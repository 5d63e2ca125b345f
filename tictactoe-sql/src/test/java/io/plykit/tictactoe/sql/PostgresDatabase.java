package io.plykit.tictactoe.sql;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.sql.SQLException;
import java.util.UUID;

/** A new database on the server that PLYKIT_TEST_POSTGRES names. Closing drops it. */
final class PostgresDatabase implements AutoCloseable {
    private static final String SERVER = System.getenv("PLYKIT_TEST_POSTGRES");

    final String name = "plykit_" + UUID.randomUUID().toString().replace("-", "");
    final String url;

    PostgresDatabase() throws SQLException {
        assumeTrue(SERVER != null, "needs a JDBC URL in PLYKIT_TEST_POSTGRES");
        DatabaseContract.execute(SERVER, "CREATE DATABASE " + name);
        url = SERVER.replaceFirst("(//[^/]*/)[^?]*", "$1" + name);
    }

    /** Runs a script, which must succeed, and returns what psql printed. */
    String psql(String script) throws IOException, InterruptedException {
        return Client.run(script, "psql", "-XAt", "-v", "ON_ERROR_STOP=1", url.substring("jdbc:".length()));
    }

    @Override
    public void close() throws SQLException {
        DatabaseContract.execute(SERVER, "DROP DATABASE " + name + " WITH (FORCE)");
    }
}
