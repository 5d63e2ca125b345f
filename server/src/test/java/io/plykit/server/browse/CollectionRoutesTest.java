package io.plykit.server.browse;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The club's six games as PGN, and then 120 numbered ones in an indexed archive. */
class CollectionRoutesTest {
    @TempDir
    static Path folder;

    private static Site site;

    @BeforeAll
    static void start() throws IOException {
        Path numbered = Files.writeString(folder.resolve("numbered.pgn"), Site.numberedGames("Guest", 120));
        site = new Site(Site.club(folder), Site.indexed(numbered, folder));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aRowHasTheColumnsOfTheCommandLinesList() {
        assertThat(site.search("games?moves=e4+c5+Nf3&limit=1").get("games")).isEqualTo(Service.parse("""
                [{"file": "club.pgn", "game": 1, "ply": 3, "White": "Réti, Anna", "Black": "Holm, Bo", "WhiteElo": "2100",
                  "BlackElo": "1900", "Result": "1-0", "Date": "2021.03.05", "Event": "Club Championship", "source": 1,
                  "eco": "B53", "opening": "Sicilian Defense: Chekhover Variation"}]"""));
    }

    @Test
    void pagesRunOnFromOneFileToTheNextAndCountAllMatches() {
        assertThat(site.search("games").get("count").asInt()).isEqualTo(126);
        assertThat(site.column("White", "")).hasSize(50).endsWith("Guest44");
        assertThat(site.column("source", "")).startsWith("1").endsWith("2");
        assertThat(site.column("file", "")).startsWith("club.pgn").endsWith("numbered.pgn.plyz");
        assertThat(site.column("White", "offset=50")).hasSize(50).startsWith("Guest45");
        assertThat(site.column("source", "offset=5&limit=2")).containsExactly("1", "2");
        assertThat(site.column("White", "offset=126")).isEmpty();
        assertThat(site.column("White", "sort=rating&offset=2&limit=2")).containsExactly("Réti, Anna", "Guest120");
        assertThat(site.column("game", "sort=newest&limit=4")).containsExactly("2", "1", "3", "5");
        assertThat(site.search("games?sort=oldest&limit=0").get("count").asInt())
                .isEqualTo(126);
    }

    @Test
    void theExplorerCountsTranspositionsAndIgnoresTheListsOrderAndPage() {
        JsonNode expected = Service.parse("""
                {"games": 2, "white": 1, "draws": 1, "black": 0, "moves": [{"uci": "d7d6", "san": "d6", "games": 2,
                  "white": 1, "draws": 1, "black": 0, "averageRating": 2100, "lastPlayed": "2021-03-05",
                  "opening": {"eco": "B50", "name": "Sicilian Defense"}}], "opening": {"eco": "B27", "name": "Sicilian Defense"}}""");
        assertThat(site.search("explore?moves=e4+c5+Nf3")).isEqualTo(expected);
        assertThat(site.search("explore?moves=e4+c5+Nf3&sort=newest&offset=1&limit=1"))
                .isEqualTo(expected);
    }

    @Test
    void piecesHoldAtTheBoardsPlyUnlessTheyAreAskedForApart() {
        assertThat(site.column("game", "moves=e4&pieces=Qd4")).isEmpty();
        assertThat(site.column("ply", "moves=e4&pieces=Qd4&board-apart")).containsExactly("7");
        assertThat(site.column("game", "moves=Nf3&pieces=Qd4&board-apart")).isEmpty();
        for (String page : List.of("", "&limit=1")) {
            assertThat(site.search("explore?moves=e4&pieces=Qd4&board-apart" + page)
                            .findValuesAsText("san"))
                    .containsExactly("c5");
        }
    }

    @Test
    void searchesThatShareKeptBatchesAtOnceEachGetTheirOwnAnswer() {
        var answers = IntStream.rangeClosed(1, 30)
                .mapToObj(most -> "/api/collection/games?moves=d4+d5&source=2&white-elo=.." + (1000 + most))
                .map(route -> Service.send(site.request(route)))
                .toList();
        assertThat(answers)
                .map(answer -> answer.join().expect(200).json().get("count").asInt())
                .isEqualTo(IntStream.rangeClosed(1, 30).boxed().toList());
    }

    @Test
    void aDownloadIsTheGamesOwnText() throws IOException {
        Answer club = site.get("/api/collection/pgn?source=1").expect(200);
        assertThat(club.text()).isEqualTo(Files.readString(folder.resolve("club.pgn")));
        assertThat(club.header("Content-Disposition")).isEqualTo("attachment; filename=\"games.pgn\"");
        assertThat(site.get("/api/collection/pgn?moves=d4").text()).isEqualTo(Site.numberedGames("Guest", 120));
        assertThat(site.get("/api/collection/pgn?moves=d4&sort=rating&limit=1").text())
                .contains("Guest120")
                .containsOnlyOnce("[White ");
        assertThat(site.get("/api/collection/pgn?moves=h4").expect(200).text()).isEmpty();
    }

    @Test
    void aPlayersGamesAgainstANamesakeStayWhenThatNamesakeIsLeftOut() throws IOException {
        Path sisters = Files.writeString(folder.resolve("sisters.pgn"), """
                [White "Holm, Eva"]
                [Black "Holm, Ann"]

                1. e4 0-1

                [White "Holm, Eva"]
                [Black "Ek, Bo"]

                1. e4 0-1
                """);
        try (var family = new Site(sisters)) {
            String ann = "player=Holm+!=Holm,+Eva";
            assertThat(family.column("game", ann)).containsExactly("1");
            JsonNode colors = family.search("report?" + ann).get("colors");
            assertThat(colors.findValuesAsText("color")).containsExactly("black");
            assertThat(colors.at("/0/wins").asInt()).isEqualTo(1);
        }
    }

    @Test
    void theTreeIsOneGameWithVariations() {
        String tree =
                site.get("/api/collection/tree?moves=e4&depth=2").expect(200).text();
        assertThat(tree.replaceAll("(?s)\\{.*?}|\\[.*?]|\\d+\\.+|\\s", "")).isEqualTo("e4c5(e5d4)Nf3*");
    }

    @Test
    void aGameComesWithItsVariationsOrElseWithItsTextAndTheReason() {
        JsonNode game = site.search("game?source=1&game=1");
        assertThat(game.at("/tags/Annotator").asText()).isEqualTo("<img src=x onerror=alert(1)>");
        assertThat(game.at("/steps/3/variations/0/1/variations/0/1/comment").asText())
                .isEqualTo("A gain of time.");
        assertThat(site.search("game?source=2&game=120").get("White").asText()).isEqualTo("Guest120");

        JsonNode unreadable = site.search("game?source=1&game=4");
        assertThat(unreadable.get("reason").asText()).contains("line 6", "Ke3");
        assertThat(unreadable.get("text").asText()).endsWith("1. e4 e5 2. Ke3 Nc6 1-0");
        site.get("/api/collection/game?source=1&game=7").expect(404);
    }

    @Test
    void namesAreSuggestedWhateverTheirOrderCaseAndAccents() {
        assertThat(site.search("names?of=player&text=anna+RET").findValuesAsText("name"))
                .containsExactly("Reti, Anna", "Réti, Anna");
        assertThat(site.search("names?of=player&text=Anna+Reti").findValuesAsText("name"))
                .contains("Reti,A");
        assertThat(site.search("names?of=player&text=olm").get("names")).isEmpty();
        assertThat(site.search("names?of=event&text=c").at("/names/0"))
                .isEqualTo(Service.parse("{\"name\": \"Club Championship\", \"games\": 3}"));
    }

    @ParameterizedTest
    @CsvSource({
        "games?elo=2500, elo",
        "games?playr=Holm, playr",
        "games?speed=blitz&speed=rapid, speed",
        "games?stable=3, stable",
        "games?limit=10001, limit",
        "games?offset=-1, offset",
        "games?offset=1&offset=2, offset",
        "games?source=3, source",
        "games?sample=2, sample",
        "games?games-from=club.pgn, games-from",
        "games?not-games-from=club.pgn, not-games-from",
        "games?not-tag=White~H.*, not-tag",
        "explore?player=Holm, player",
        "explore?moves=e4+e4, moves",
        "pgn?material=KXvK, material",
        "tree?depth=0, depth",
        "game?source=club.pgn&game=1, source",
        "game?source=1, game",
        "pgn?strip=tags, strip",
        "report?elo=2000.., player",
        "novelty?game=1, source",
        "names?of=site, of"
    })
    void aBadParameterIsRefusedByName(String route, String name) {
        Answer answer = site.get("/api/collection/" + route).expect(400);
        assertThat(answer.get("filter")).isEqualTo(name);
        assertThat(answer.get("detail")).startsWith(name);
    }

    @Test
    void aFilterThatCannotBeDecodedIsNotDropped() throws IOException {
        assertThat(site.getRaw("/api/collection/games?event=100%", "localhost")).startsWith("HTTP/1.1 400");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost, 200",
        "LOCALHOST:9000, 200",
        "[::1]:80, 200",
        "other.test, 403",
        "localhost.other.test:80, 403"
    })
    void onLoopbackOnlyItsOwnHostIsServed(String host, int status) throws IOException {
        for (String path : List.of("/", "/api/collection/games", "/api/collection/pgn")) {
            assertThat(site.getRaw(path, host)).startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void anotherSiteMayLinkToThePageButNotSearch() {
        Service.send(site.request("/").header("Sec-Fetch-Site", "cross-site"))
                .join()
                .expect(200);
        Service.send(site.request("/api/collection/games").header("Sec-Fetch-Site", "cross-site"))
                .join()
                .expect(403);
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/4k3/8/8/4K3/4P3/8, 8/8/4k3/8/8/4K3/4P3/8 w - - 0 1",
        "' 8/8/4k3/8/8/4K3/4P3/8_b_-_-_3_9 ', 8/8/4k3/8/8/4K3/4P3/8 b - - 3 9",
        "4k2r/8/8/8/8/8/4Q3/R3K3, 4k2r/8/8/8/8/8/4Q3/R3K3 b Qk - 0 1",
        "1.Nf3 Nf6, rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2",
        "Nf3, rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"
    })
    void theBoardReadsWhatPeoplePaste(String text, String fen) {
        var body = HttpRequest.BodyPublishers.ofString("{\"text\":\"" + text + "\"}");
        Answer answer = Service.send(site.request("/api/board/read").POST(body)).join();
        assertThat(answer.expect(200).json().findValuesAsText("fen")).endsWith(fen);
    }

    @Test
    void everyDescribedRouteExistsAndGivesADescribedAnswer() {
        JsonNode paths = site.get("/api/openapi.json").json().get("paths");
        assertThat(paths.size()).isGreaterThan(11);
        paths.forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
            var request =
                    site.request(path).method(method.toUpperCase(Locale.ROOT), HttpRequest.BodyPublishers.noBody());
            Answer answer = Service.send(request).join();
            assertThat(answer.text()).as(path).doesNotContain("No route");
            assertThat(operation.get("responses").has("" + answer.status()))
                    .as(path)
                    .isTrue();
        }));
    }
}
