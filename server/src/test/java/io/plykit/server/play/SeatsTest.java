package io.plykit.server.play;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Position;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.server.Engine;
import io.plykit.server.Events;
import io.plykit.server.Races;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Making and joining games, their starts and names, draw offers and rematches. */
@ParameterizedClass
@EnumSource(Engine.class)
class SeatsTest {
    @Parameter
    Engine engine;

    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
    }

    private Answer post(String path, Map<String, ?> body) {
        return service.post(path, Service.JSON.valueToTree(body).toString());
    }

    private Answer join(Answer game, String name, String key) {
        return post(
                "/api/games/" + game.get("id") + "/join",
                Map.of("invite", game.get("invite"), "name", name, "key", key));
    }

    private static String newKey() {
        return UUID.randomUUID().toString();
    }

    private PgnGame pgn(String id) {
        byte[] text = service.get("/api/games/" + id + "/pgn").text().getBytes(StandardCharsets.UTF_8);
        try (var reader = new PgnReader(new ByteArrayInputStream(text))) {
            assertThat(reader.next()).isTrue();
            return reader.game();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aRepeatedKeyMakesOneGame() {
        String key = newKey();
        String body = "{\"game\":\"chess\",\"variant\":\"chess960\",\"color\":\"random\",\"key\":\"" + key + "\"}";
        List<String> answers = Stream.generate(() -> service.postLater("/api/games", body)).limit(8).toList().stream()
                .map(answer -> answer.join().expect(201).text())
                .toList();
        Answer again =
                post("/api/games", Map.of("key", key, "color", "random", "variant", "chess960", "game", "chess"));
        assertThat(answers).containsOnly(again.text());
        assertThat(post("/api/games", Map.of("game", "tictactoe", "key", key)).get("id"))
                .isNotEqualTo(again.get("id"));
    }

    @Test
    void aRepeatedJoinGetsItsSeatAgainAndAThirdPersonDoesNot() {
        Answer game = service.post("/api/games", SMALL);
        String key = newKey();
        Answer joined = join(game, "", key).expect(200);
        join(game, "", newKey()).expect(409);
        assertThat(join(game, "", key).expect(200).text()).isEqualTo(joined.text());
        new Table(service, game.get("id"), game.get("token"), joined.get("token")).play(0, "0,0 1,1");
    }

    @Test
    void resigningBeforeAnyoneHasJoinedCancelsTheGame() {
        Answer game = service.post("/api/games", CHESS);
        var table = new Table(service, game.get("id"), game.get("token"), "");
        table.play(0, "e4");
        assertThat(table.resign(1).text()).contains("\"status\":\"DRAW\",\"winner\":0,\"reason\":\"cancelled\"");
        assertThat(join(game, "", newKey()).expect(409).get("detail")).contains("cancelled");
        assertThat(pgn(table.id()).tag("Result")).contains("*");
        table.rematch(1).expect(409);
    }

    @Test
    void namesGoWithTheirSeatsAndStayText() {
        String host = "\"] 1. e4 {\\ <b>Zoë ♞";
        Answer game = post("/api/games", Map.of("game", "chess", "color", "black", "name", host));
        assertThat(game.get("seat")).isEqualTo("2");
        Answer joined = join(game, " Ann ", newKey());
        assertThat(joined.get("seat")).isEqualTo("1");
        var table = new Table(service, game.get("id"), joined.get("token"), game.get("token"));
        table.move(2, 0, "e4").expect(403);
        table.play(0, "d4 d5");
        assertThat(table.state().json().get("names")).isEqualTo(Service.JSON.valueToTree(List.of("Ann", host)));
        assertThat(pgn(table.id()).tag("White")).contains("Ann");
        assertThat(pgn(table.id()).tag("Black")).contains(host);
    }

    @Test
    void blackMovesFirstAfterAFenThatSaysSo() {
        String fen = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 30";
        Table table = service.table("{\"game\":\"chess\",\"fen\":\"" + fen + "\"}");
        assertThat(table.state().get("turn")).isEqualTo("2");
        table.move(1, 0, "Ra1").expect(403);
        Answer mate = table.move(2, 0, "Ra1#").expect(200);
        assertThat(mate.get("winner")).isEqualTo("2");
        assertThat(table.move(2, 0, "a8a1").text()).isEqualTo(mate.text());
        assertThat(pgn(table.id()).tag("FEN")).contains(fen);
        assertThat(pgn(table.id()).tag("Result")).contains("0-1");
    }

    @Test
    void chess960DrawsAStartAndCastlesByItsRules() {
        List<String> starts = Stream.generate(
                        () -> service.post("/api/games", "{\"game\":\"chess\",\"variant\":\"chess960\"}")
                                .get("startFen"))
                .limit(6)
                .distinct()
                .toList();
        assertThat(starts).hasSizeGreaterThan(1);
        Table table = service.table("{\"game\":\"chess\",\"variant\":\"chess960\",\"fen\":\""
                + Position.start().fen() + "\"}");
        table.play(0, "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O");
        table.resign(2);
        assertThat(table.moves()).endsWith("e1h1");
        assertThat(pgn(table.id()).tag("Variant")).contains("Chess960");
    }

    @Test
    void namesTheFieldsThatItIgnores() {
        String body = "{\"game\":\"chess\",\"rated\":true,\"clock\":{\"limit\":60,\"delay\":5}}";
        assertThat(service.post("/api/games", body).expect(201).json().get("ignored"))
                .hasToString("[\"rated\",\"clock.delay\"]");
    }

    @Test
    void aDrawOfferStandsUntilItIsAnsweredOrTheOtherSideMoves() {
        Table table = service.table(CHESS);
        service.post(table.path() + "/draw", "{\"agree\":true}").expect(401);
        service.post(table.path() + "/draw", "{\"agree\":1}", table.bearer(1)).expect(400);
        assertThat(table.draw(1, true).get("drawOffer")).isEqualTo("1");
        assertThat(table.draw(1, true).get("status")).isEqualTo("PLAYING");
        assertThat(table.draw(1, false).get("drawOffer")).isEqualTo("0");
        table.draw(2, true);
        assertThat(table.draw(1, false).get("drawOffer")).isEqualTo("0");
        table.draw(1, true);
        table.play(0, "e4");
        assertThat(table.state().get("drawOffer")).isEqualTo("1");
        table.play(1, "e5");
        assertThat(table.state().get("drawOffer")).isEqualTo("0");
        table.draw(2, true);
        Answer agreed = table.draw(1, true);
        assertThat(agreed.text()).contains("\"status\":\"DRAW\",\"winner\":0,\"reason\":\"agreement\"");
        assertThat(table.draw(1, true).text()).isEqualTo(agreed.text());
        assertThat(table.move(2, 1, "e5").get("status")).isEqualTo("PLAYING");
    }

    @Test
    void onlyThoseWhoAskHearOfOffers() throws Exception {
        Table table = service.table(SMALL);
        Events plain = table.watch();
        Events asking = new Events(service.request(table.path() + "/events?state=true"));
        assertThat(asking.next().data().get("drawOffer").asInt()).isZero();
        table.draw(2, true);
        assertThat(asking.nextWith("\"drawOffer\":2").name()).isEqualTo("state");
        table.draw(1, true);
        assertThat(plain.untilClosed()).containsExactly("end agreement");
        assertThat(asking.untilClosed()).endsWith("end agreement");
    }

    @Test
    void anAcceptanceAndAMoveThatDeclinesCountOnce() {
        Races.ofAnAcceptanceAndAWithdrawalOneComesFirst(service);
    }

    @Test
    void aRematchChangesColoursAndKeepsTheRest() {
        Table table = service.table("""
                {"game":"chess","variant":"chess960","name":"Ann","clock":{"limit":600,"increment":3}}""");
        table.rematch(1).expect(409);
        table.resign(1);
        service.post(table.path() + "/rematch", "").expect(401);
        Answer asked = table.rematch(2).expect(200);
        assertThat(table.state().get("rematchOffer")).isEqualTo("2");
        assertThat(service.get("/api/games/" + asked.get("id")).get("joined")).isEqualTo("false");
        Answer agreed = table.rematch(1).expect(200);
        assertThat(table.rematch(2).text()).isEqualTo(asked.text());
        assertThat(table.rematch(1).text()).isEqualTo(agreed.text());

        var next = new Table(service, agreed.get("id"), asked.get("token"), agreed.get("token"));
        next.play(0, "a3 a6");
        assertThat(next.state().json().get("names")).hasToString("[null,\"Ann\"]");
        assertThat(next.state().json().get("clock")).hasToString("{\"limit\":600,\"increment\":3}");
        assertThat(next.state().get("startFen")).isEqualTo(table.state().get("startFen"));
        new Table(service, next.id(), table.second(), "").resign(1).expect(401);
    }

    @Test
    void simultaneousRematchesMakeOneGame() {
        Races.rematchesMakeOneGame(service);
    }

    @Test
    void summarisesManyGamesInOneAnswer() {
        Table running = service.table(SMALL);
        running.play(0, "1,1");
        Table ended = service.table(CHESS);
        ended.resign(1);
        Answer answer = service.get("/api/summaries?ids=" + running.id() + ",%00," + "A".repeat(24) + "," + ended.id());
        assertThat(answer.json().get("games"))
                .extracting(game -> game.get("id").asText() + " " + game.get("turn") + " " + game.get("winner"))
                .containsExactly(running.id() + " 2 0", ended.id() + " 0 2");
        service.get("/api/summaries?ids=" + "a,".repeat(100) + "a").expect(400);
    }
}
