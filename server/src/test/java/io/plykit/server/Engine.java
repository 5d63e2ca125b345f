package io.plykit.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;

/** The databases that the suite runs on. */
public enum Engine {
    SQLITE,
    POSTGRESQL;

    private Service shared;

    /** The URL of a new, empty database. A PostgreSQL one lasts as long as the tests' cluster. */
    public String newDatabase() throws IOException, SQLException {
        if (this == SQLITE) {
            return "jdbc:sqlite:"
                    + Files.createTempDirectory(Path.of("target"), "games").resolve("plykit.db");
        }
        String cluster = System.getenv("PLYKIT_TEST_POSTGRES");
        assumeTrue(cluster != null, "PLYKIT_TEST_POSTGRES names no PostgreSQL server");
        String name = "games_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(cluster)) {
            connection.createStatement().execute("CREATE DATABASE " + name);
        }
        return cluster.replaceFirst("/[^/?]*\\?", "/" + name + "?");
    }

    /** One server for all the tests that need none of their own. */
    public Service service() throws IOException, SQLException {
        if (shared == null) {
            shared = new Service(newDatabase());
        }
        return shared;
    }
}
