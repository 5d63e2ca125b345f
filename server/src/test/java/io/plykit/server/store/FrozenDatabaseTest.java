package io.plykit.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Databases that the releases wrote, with the ids and secrets of their games. The fixtures never change. */
class FrozenDatabaseTest {
    private static InputStream fixture(String name) {
        return FrozenDatabaseTest.class.getResourceAsStream("/frozen/" + name);
    }

    /** The URL of a new copy of a fixture. Release b6951b5 wrote schema 1, and c574373 schema 2. */
    static String ofSchema(int schema, Engine engine) throws IOException, SQLException {
        String url = engine.newDatabase();
        if (engine == Engine.SQLITE) {
            try (InputStream file = fixture("games-" + schema + ".sqlite")) {
                Files.copy(file, Path.of(url.substring("jdbc:sqlite:".length())));
            }
        } else {
            try (InputStream dump = fixture("games-" + schema + "-postgresql.sql");
                    Connection connection = DriverManager.getConnection(url)) {
                connection.createStatement().execute(new String(dump.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return url;
    }

    @ParameterizedTest
    @CsvSource({"SQLITE, games-1.properties", "POSTGRESQL, games-1-postgresql.properties"})
    void gamesOfSchema1AreWholeAndGoOn(Engine engine, String secretsFile) throws Exception {
        var known = new Properties();
        try (InputStream secrets = fixture(secretsFile)) {
            known.load(secrets);
        }
        try (var service = new Service(ofSchema(1, engine))) {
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

    /** Beside each game's id and tokens, the JSON file has the state and the PGN that the release gave for it. */
    @ParameterizedTest
    @CsvSource({"SQLITE, games-2.json", "POSTGRESQL, games-2-postgresql.json"})
    void timedGamesOfSchema2AreWholeAndGoOn(Engine engine, String gamesFile) throws Exception {
        JsonNode games;
        try (InputStream file = fixture(gamesFile)) {
            games = Service.JSON.readTree(file);
        }
        try (var service = new Service(ofSchema(2, engine), new SteppedClock())) {
            assertThat(games).hasSize(6).allSatisfy(game -> assertIsAsItWas(service, game));

            JsonNode running = games.get("running");
            Table table = table(service, running);
            List<Long> clocks = table.state().clocks();
            assertThat(clocks.get(0)).isEqualTo(running.at("/state/clocks/0").asLong());
            assertThat(clocks.get(1)).isCloseTo(running.at("/state/clocks/1").asLong(), within(400L));
            assertThat(service.post("/api/games", running.get("request").toString())
                            .get("token"))
                    .isEqualTo(table.second());
            assertThat(table.post(2, "draw", "{'agree':false,'answer':1}").get("drawDeclined"))
                    .isEqualTo("1");
            assertThat(table.play(3, "d6").clocks()).containsExactly(clocks.get(0), clocks.get(1) + 5000);

            JsonNode offered = games.get("rematchOffered");
            assertThat(table(service, offered).rematch(1).json()).isEqualTo(offered.get("rematch"));
            String guest = table(service, offered).rematch(2).get("token");
            new Table(
                            service,
                            offered.at("/rematch/id").asText(),
                            guest,
                            offered.at("/rematch/token").asText())
                    .play(0, "0,0 1,1");

            Table calledOff = table(service, games.get("rematchCalledOff"));
            String another = calledOff.rematch(1).expect(200).get("id");
            assertThat(calledOff.rematch(2).get("id")).isEqualTo(another);
            assertThat(service.get("/api/games/" + another).get("joined")).isEqualTo("true");
            try (Connection oldServer = service.database()) {
                assertThatThrownBy(() -> oldServer.createStatement().execute("UPDATE plykit_games SET draw_offer = 0"))
                        .as("a server of schema 2 can no longer write")
                        .isInstanceOf(SQLException.class);
            }
        }
    }

    private static Table table(Service service, JsonNode game) {
        return new Table(
                service,
                game.get("id").asText(),
                game.at("/tokens/0").asText(),
                game.at("/tokens/1").asText());
    }

    private static void assertIsAsItWas(Service service, JsonNode game) {
        Table table = table(service, game);
        JsonNode state = table.state().json();
        boolean running = game.at("/state/status").asText().equals("PLAYING");
        game.get("state").forEachEntry((field, value) -> {
            if (!running || !field.equals("clocks")) {
                assertThat(state.get(field)).as(field).isEqualTo(value);
            }
        });
        if (game.has("pgn")) {
            assertThat(service.get(table.path() + "/pgn").text())
                    .isEqualTo(game.get("pgn").asText());
        }
    }
}
