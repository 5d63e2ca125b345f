package io.plykit.server.browse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveryGameOpensTest {
    private static final Path DATA = Path.of(System.getProperty("plykit.shared"), "data");

    /** Of a longer file, ten games are opened, evenly spread. {@code -Dplykit.everyGame} opens them all. */
    private static final int MOST_OF_A_FILE = Boolean.getBoolean("plykit.everyGame") ? Integer.MAX_VALUE : 300;

    @TempDir
    Path folder;

    @Test
    void aByteThatIsNotUtf8CostsOnlyItsOwnLetter() throws IOException {
        Path pgn = Files.writeString(
                folder.resolve("latin.pgn"),
                "[White \"Réti\"]\n\n1. e4 {très bien} (1. d4 {égal}) e5 *\n\n[White \"Ek\"]\n\n1. c4 *\n",
                ISO_8859_1);
        try (var site = new Site(pgn, Site.indexed(pgn, folder))) {
            for (String source : List.of("1", "2")) {
                JsonNode game = site.search("game?game=1&source=" + source);
                assertThat(game.at("/tags/White").asText()).isEqualTo("R\uFFFDti");
                assertThat(game.findValuesAsText("comment")).containsExactly("tr\uFFFDs bien", "\uFFFDgal");
                assertThat(game.path("wrongEncoding").asBoolean()).isTrue();
                assertThat(site.search("game?game=2&source=" + source).has("wrongEncoding"))
                        .isFalse();
            }
        }
    }

    @Test
    void theListedGamesOfEverySharedFileOpenWithTheirMovesOrTheReason() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "the shared games are not at " + DATA);
        Path[] files;
        try (Stream<Path> all = Files.walk(DATA)) {
            files = all.filter(file -> file.toString().endsWith(".pgn")).toArray(Path[]::new);
        }
        assertThat(files).hasSizeGreaterThan(50);
        try (var site = new Site(files)) {
            for (int source = 1; source <= files.length; source++) {
                int count = site.search("games?limit=0&source=" + source)
                        .get("count")
                        .asInt();
                for (int game = 1; game <= count; game += count > MOST_OF_A_FILE ? count / 10 : 1) {
                    var answer = site.get("/api/collection/game?source=" + source + "&game=" + game);
                    assertThat(answer.status())
                            .as("%s, game %d", files[source - 1], game)
                            .isEqualTo(200);
                    assertThat(answer.json().has("steps") || answer.json().has("reason"))
                            .isTrue();
                }
            }
        }
    }
}
