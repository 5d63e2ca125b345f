package io.plykit.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Databases that the first release wrote, with the ids and secrets of their games. The fixtures never change. */
class FrozenDatabaseTest {
    private static InputStream fixture(String name) {
        return FrozenDatabaseTest.class.getResourceAsStream("/frozen/" + name);
    }

    /** The URL of a new copy of a fixture. */
    static String ofFirstRelease(Engine engine) throws IOException, SQLException {
        String url = engine.newDatabase();
        if (engine == Engine.SQLITE) {
            try (InputStream file = fixture("games-1.sqlite")) {
                Files.copy(file, Path.of(url.substring("jdbc:sqlite:".length())));
            }
        } else {
            try (InputStream dump = fixture("games-1-postgresql.sql");
                    Connection connection = DriverManager.getConnection(url)) {
                connection.createStatement().execute(new String(dump.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return url;
    }

    @ParameterizedTest
    @CsvSource({"SQLITE, games-1.properties", "POSTGRESQL, games-1-postgresql.properties"})
    void itsGamesAreWholeAndGoOn(Engine engine, String secretsFile) throws Exception {
        var known = new Properties();
        try (InputStream secrets = fixture(secretsFile)) {
            known.load(secrets);
        }
        try (var service = new Service(ofFirstRelease(engine))) {
            String mated = "/api/games/" + known.get("mated");
            assertThat(service.get(mated).get("reason")).isEqualTo("checkmate");
            assertThat(service.get(mated + "/pgn").text()).contains("1. f3 e5 2. g4 Qh4# 0-1");

            String playing = "/api/games/" + known.get("playing");
            service.post(
                            playing + "/moves",
                            "{\"ply\":2,\"move\":\"Nf3\"}",
                            "Authorization",
                            "Bearer " + known.get("token"))
                    .expect(200);
            assertThat(service.get(playing).json().get("moves")).hasToString("[\"e2e4\",\"c7c5\",\"g1f3\"]");

            String waiting = "/api/games/" + known.get("waiting");
            service.post(waiting + "/join", "{\"invite\":\"" + known.get("invite") + "\"}")
                    .expect(200);
            assertThat(service.get(waiting).json().get("moves")).hasToString("[\"999999999,5\"]");

            service.table("{\"game\":\"chess\",\"clock\":{\"limit\":600}}").play(0, "e4 e5 Nf3");
            try (Connection oldServer = service.database()) {
                assertThatThrownBy(() -> oldServer.createStatement().execute("UPDATE plykit_games SET winner = 1"))
                        .as("a server of the first release can no longer write")
                        .isInstanceOf(SQLException.class);
            }
        }
    }
}
