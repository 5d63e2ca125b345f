package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database that the first release wrote, with the ids and secrets of its games. The fixture never changes. */
class FrozenDatabaseTest {
    @Test
    void itsGamesAreWholeAndGoOn(@TempDir Path folder) throws IOException {
        var known = new Properties();
        try (InputStream secrets = getClass().getResourceAsStream("/frozen/games-1.properties");
                InputStream database = getClass().getResourceAsStream("/frozen/games-1.sqlite")) {
            known.load(secrets);
            Files.copy(database, folder.resolve("plykit.db"));
        }
        try (var service = new Service("jdbc:sqlite:" + folder.resolve("plykit.db"))) {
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
        }
    }
}
