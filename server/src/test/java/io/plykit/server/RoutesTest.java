package io.plykit.server;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.chess.codec.GameCodec;
import io.plykit.server.Service.Answer;
import io.plykit.tictactoe.solver.Board;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What does not depend on the database. */
class RoutesTest {
    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = Engine.SQLITE.service();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | a JSON object
            [1]                                         | a JSON object
            {"game":"chess"                             | not valid JSON
            {"game":"chess"} x                          | not valid JSON
            {"game":"chess","game":"go"}                | not valid JSON
            {"game":"go"}                               | "tictactoe" or "chess"
            {"game":"chess","size":8}                   | no size
            {"game":"tictactoe","size":1}               | from 2 to 1000000000
            {"game":"tictactoe","size":1000000001}      | from 2 to 1000000000
            {"game":"tictactoe","size":4294967299}      | whole number
            {"game":"tictactoe","size":3.5}             | whole number
            {"game":"tictactoe","size":"3"}             | whole number
            {"game":"tictactoe","size":3,"k":4}         | k must be from 2 to 3
            {"game":"tictactoe","rows":3}               | "cols"
            {"game":"tictactoe","size":3,"rows":3}      | either
            {"game":"tictactoe","variant":"chess960"}   | Only chess
            {"game":"chess","variant":"atomic"}         | "standard" or "chess960"
            {"game":"chess","color":"red"}              | "white", "black" or "random"
            {"game":"chess","fen":"8/8 w"}              | no position
            {"game":"chess","fen":"k7/8/8/8/8/8/8/K7 w - - 0 1"} | already over
            {"game":"chess","clock":180}                | must be an object
            {"game":"chess","clock":{"increment":2}}    | "limit"
            {"game":"chess","clock":{"limit":0}}        | from 1 to 86400
            {"game":"chess","clock":{"limit":9,"increment":-1}} | from 0 to 3600
            {"game":"chess","name":"a\\nb"}             | one line
            {"game":"chess","name":"\\ud800"}           | one line
            {"game":"chess","name":"Forty-one characters are one too many: no"} | at most 40
            {"game":"chess","key":"short"}              | 20 to 128
            """)
    void namesWhatIsWrongWithANewGame(String body, String cause) {
        assertThat(service.post("/api/games", body).expect(400).get("detail")).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{\"ply\":0}", "{\"ply\":-1,\"move\":\"0,0\"}", "{\"ply\":0,\"move\":[0,0]}"})
    void refusesAMalformedMove(String body) {
        Table table = service.table(SMALL);
        service.post(table.path() + "/moves", body, table.bearer(1)).expect(400);
    }

    @Test
    void everyErrorIsAProblem() {
        service.get("/nowhere").expect(404);
        service.get("/page/absent.js").expect(404);
        service.get("/api/games/short").expect(404);
        service.get("/api/games/%00").expect(400);
        assertThat(service.get("/api/games").expect(405).header("Allow")).isEqualTo("POST");
    }

    @Test
    void everyDescribedRouteExistsAndGivesADescribedAnswer() {
        JsonNode paths = service.get("/api/openapi.json").json().get("paths");
        assertThat(paths.size()).isEqualTo(18);
        Table table = service.table(CHESS);
        table.resign(1);
        paths.forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
            Answer answer = Service.send(service.request(path.replace("{id}", table.id()), table.bearer(1))
                            .method(method.toUpperCase(Locale.ROOT), HttpRequest.BodyPublishers.noBody()))
                    .join();
            assertThat(answer.text()).as(path).doesNotContain("No route");
            boolean lacksBody = operation.has("requestBody") && answer.status() == 400;
            assertThat(lacksBody || operation.get("responses").has("" + answer.status()))
                    .as(path)
                    .isTrue();
        }));
    }

    @Test
    void countsMovesAndNamesNoGameInTheMetrics() {
        double before = service.metric("plykit_moves_total");
        Table table = service.table(SMALL);
        table.play(0, "0,0 1,1");
        table.play(1, "1,1");
        assertThat(service.metric("plykit_moves_total") - before).isEqualTo(2);
        assertThat(service.get("/metrics").text())
                .contains("plykit_requests_seconds_count{route=\"/api/games/{id}/moves\",status=\"200\"}")
                .doesNotContain(table.id());
    }

    @Test
    void servesThePageUnderAStrictPolicyAndLetsItBeCached() {
        Answer page = service.get("/").expect(200);
        assertThat(page.header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        service.get("/", "If-None-Match", page.header("ETag")).expect(304);
    }

    @Test
    void solvesABoardAndEachOfItsEmptyCells() {
        assertThat(service.post("/api/solve", "{\"board\":\"xx./oo./x.o\"}").json())
                .isEqualTo(Service.parse("""
                {"board":"XX-OO-X-O","verdict":"X1","cells":{"0,2":"X0","1,2":"D","2,1":"O1"}}"""));
        service.post("/api/solve", "{\"board\":\"XXX------\"}").expect(422);
        assertThat(service.post("/api/solve", "{\"size\":12,\"board\":\"\"}")
                        .expect(422)
                        .get("detail"))
                .contains(String.valueOf(Board.MAX_SQUARES));
    }

    @Test
    void theComputerBlocksAThreat() {
        Table table = service.table(SMALL);
        table.play(0, "0,0 1,1 0,1");
        assertThat(service.get(table.path() + "/hint").json()).isEqualTo(Service.parse("{\"ply\":3,\"move\":\"0,2\"}"));
        table.resign(1);
        service.get(table.path() + "/hint").expect(422);
    }

    @Test
    void everyCodeFromTheLabHoldsTheGame() {
        JsonNode report =
                service.post("/api/lab/pgn", "1. f3 e5 2. g4 Qh4# 0-1").json();
        assertThat(report.get("textBytes").asInt()).isEqualTo(23);
        assertThat(report.get("codecs")).hasSameSizeAs(GameCodec.all());
        for (JsonNode codec : report.get("codecs")) {
            assertThat(codec.get("bits")).hasSize(4).anyMatch(bits -> bits.asDouble() > 1);
            JsonNode decoded = service.post("/api/lab/code", "{\"code\":" + codec.get("code") + "}")
                    .json();
            assertThat(decoded.get("steps")).isEqualTo(report.get("steps"));
            assertThat(decoded.get("result").asText()).isEqualTo("0-1");
        }
    }

    @Test
    void theLabNamesWhatItCannotRead() {
        String two = "[White \"A\"]\n\n1. e4 e4 *\n\n[White \"B\"]\n\n1. d4 *\n";
        assertThat(service.post("/api/lab/pgn", two).expect(422).get("detail")).contains("game 1, line 3", "e4");
        assertThat(service.post("/api/lab/pgn?game=2", two).expect(200).json().get("games"))
                .hasSize(2);
        service.post("/api/lab/pgn?game=3", two).expect(422);
        service.post("/api/lab/pgn", "").expect(422);
        assertThat(service.post("/api/lab/pgn", "Nf3 Nf6 Ng1 Ng8 ".repeat(501) + "*")
                        .expect(422)
                        .get("detail"))
                .contains("2000 plies");
        service.post("/api/lab/code", "{\"code\":\"not a code\"}").expect(422);
    }

    @Test
    void headAnswersAsGetDoesButForTheBody() {
        Table table = service.table(CHESS);
        table.resign(1);
        String game = table.path();
        String unknown = "/api/games/" + "A".repeat(24);
        for (String path : List.of("/", "/swagger/swagger-ui.css", "/nowhere", game, game + "/pgn", unknown)) {
            Answer get = service.get(path);
            Answer head = head(path);
            assertThat(head.status()).as(path).isEqualTo(get.status());
            assertThat(head.text()).isEmpty();
            for (String header : List.of("Content-Type", "Content-Length", "ETag", "Cache-Control")) {
                assertThat(head.header(header)).as(path + " " + header).isEqualTo(get.header(header));
            }
        }
        assertThat(head(service.table(CHESS).path() + "/events").header("Content-Type"))
                .isEqualTo("text/event-stream");
        assertThat(head(unknown + "/events").status()).isEqualTo(404);
    }

    private Answer head(String path) {
        return Service.send(service.request(path).method("HEAD", HttpRequest.BodyPublishers.noBody()))
                .join();
    }
}
