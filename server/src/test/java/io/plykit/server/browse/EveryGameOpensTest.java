package io.plykit.server.browse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveryGameOpensTest {
    private static final Path DATA = Path.of(System.getProperty("plykit.shared"), "data");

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

    /** This leaves out HTTP, since each request would read its file from the start. */
    @Test
    void everyGameOfEverySharedFileHasItsMovesOrTheReason() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "the shared games are not at " + DATA);
        Path[] files;
        try (Stream<Path> all = Files.walk(DATA)) {
            files = all.filter(file -> file.toString().endsWith(".pgn")).toArray(Path[]::new);
        }
        try (GameCollection games = GameCollection.open(files)) {
            long opened = games.forEach(
                    Query.all(),
                    0,
                    Long.MAX_VALUE,
                    game -> GameJson.whole(game, "", UTF_8),
                    json -> assertThat(json.keySet()).containsAnyOf("steps", "reason"));
            assertThat(opened).isGreaterThan(15_000);
        }
        try (var site = new Site(DATA.resolve("games/dev/annotated.pgn"))) {
            for (int game : List.of(7, 8, 9, 16)) {
                assertThat(site.search("game?source=1&game=" + game).get("steps"))
                        .isNotEmpty();
            }
        }
    }
}
