package io.plykit.server.play;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.HUGE;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Races;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class GamesTest {
    @Parameter
    Engine engine;

    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
    }

    @Test
    void playsTicTacToeToAWinAndShowsEveryEarlierPly() {
        Table table = service.table(SMALL);
        assertThat(table.play(0, "0,0 1,0 0,1 1,1 0,2").text())
                .isEqualTo("{\"ply\":5,\"status\":\"WON\",\"winner\":1,\"reason\":\"line\"}");
        assertThat(table.state().json().get("line")).hasToString("[\"0,0\",\"0,1\",\"0,2\"]");
        assertThat(service.get(table.path() + "?ply=2").json()).isEqualTo(Service.parse("""
                {"id":"%s","game":"tictactoe","ply":2,"status":"PLAYING","winner":0,"joined":true,
                 "turn":1,"names":[null,null],"drawOffer":0,"rematchOffer":0,"hostSeat":1,
                 "drawOffers":0,"drawDeclined":0,"rematchOffers":0,"rematchDeclined":0,
                 "moves":["0,0","1,0"],"rows":3,"cols":3,"k":3}""".formatted(table.id())));
        service.get(table.path() + "?ply=6").expect(400);
        service.get(table.path() + "?ply=-1").expect(400);
    }

    @Test
    void takesAnyShapeOfBoard() {
        Table oblong = service.table("{\"game\":\"tictactoe\",\"rows\":1,\"cols\":3,\"k\":2}");
        assertThat(oblong.play(0, "0,0 0,1 0,2").get("reason")).isEqualTo("full-board");
        Table huge = service.table(HUGE);
        huge.play(0, "999999999,999999999");
        huge.move(2, 1, "1000000000,0").expect(422);
    }

    @Test
    void readsSanAndUciAndStoresUci() {
        Table table = service.table(CHESS);
        table.play(0, "e4 e7e5 Nf3 Nc6 Bc4 Bc5 O-O");
        assertThat(table.moves()).containsExactly("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "e1g1");
        assertThat(table.state().get("fen"))
                .isEqualTo("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
        assertThat(service.get(table.path() + "?ply=1").get("fen"))
                .isEqualTo("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        for (String move : List.of("--", "0000", "Ke6", "", "é\\u0000", "e5".repeat(100))) {
            table.move(2, 7, move).expect(422);
        }
    }

    @Test
    void givesTheFirstAnswerThatFits() {
        Table table = service.table(SMALL);
        Table unknown = new Table(service, "A".repeat(24), "x", "x");
        Table stranger = new Table(service, table.id(), service.table(SMALL).first(), "");
        service.post(unknown.path() + "/moves", "x".repeat(65_537)).expect(413);
        service.post(unknown.path() + "/moves", "x".repeat(65_536)).expect(400);
        unknown.move(1, 0, "0,0").expect(404);
        stranger.move(1, 7, "9,9").expect(401);
        service.post(table.path() + "/moves", "{\"ply\":0,\"move\":\"0,0\"}").expect(401);
        assertThat(table.move(2, 7, "9,9").expect(409).get("ply")).isEqualTo("0");
        table.move(2, 0, "9,9").expect(403);
        table.move(1, 0, "9,9").expect(422);
        table.play(0, "0,0");
        table.move(2, 0, "0,0").expect(409);
        table.move(1, 0, "0,1").expect(409);
        table.move(2, 1, "0,0").expect(422);
        table.resign(1).expect(200);
        table.move(1, 0, " 0, 0").expect(200);
        table.move(1, 5, "1,1").expect(409);
        assertThat(table.move(1, 1, "1,1").expect(422).get("detail")).isEqualTo("The game has ended.");
        assertThat(table.moves()).containsExactly("0,0");
    }

    @Test
    void answersARepeatedMoveAsItDidTheFirstTime() {
        Table table = service.table(CHESS);
        String first = table.play(0, "f3").text();
        String mate = table.play(1, "e5 g4 Qh4#").text();
        assertThat(table.move(1, 0, "f2f3").text()).isEqualTo(first).contains("PLAYING");
        assertThat(table.move(2, 3, "d8h4").text()).isEqualTo(mate).contains("\"winner\":2");
    }

    @Test
    void aResignationIsFinalAndSafeToRepeat() {
        Table table = service.table(CHESS);
        String move = table.play(0, "e4").text();
        service.post(table.path() + "/resign", "").expect(401);
        Answer resigned = table.resign(1).expect(200);
        assertThat(resigned.text()).contains("\"status\":\"WON\",\"winner\":2,\"reason\":\"resignation\"");
        assertThat(table.resign(1).text()).isEqualTo(resigned.text());
        assertThat(table.resign(2).text()).isEqualTo(resigned.text());
        assertThat(table.move(1, 0, "e4").text()).isEqualTo(move);
    }

    @Test
    void onlyTheInviteOpensTheSecondSeat() {
        Answer game = service.post("/api/games", CHESS).expect(201);
        String join = "/api/games/" + game.get("id") + "/join";
        service.post(join, "{\"invite\":\"" + game.get("token") + "\"}").expect(401);
        new Table(service, game.get("id"), game.get("invite"), "")
                .move(1, 0, "e4")
                .expect(401);
        service.post(join, "{\"invite\":\"" + game.get("invite") + "\"}").expect(200);
        service.post(join, "{\"invite\":\"" + game.get("invite") + "\"}").expect(409);
        service.post(join, "{\"invite\":\"wrong\"}").expect(401);
        assertThat(service.get("/api/games/" + game.get("id")).text())
                .doesNotContain(game.get("token"), game.get("invite"));
    }

    @Test
    void drawsAGameAtTheLimitOfPlies() throws Exception {
        Table table = service.table(HUGE);
        table.fill(99_998);
        assertThat(table.play(99_998, "5,0").get("status")).isEqualTo("PLAYING");
        assertThat(table.play(99_999, "5,1").text())
                .isEqualTo("{\"ply\":100000,\"status\":\"DRAW\",\"winner\":0,\"reason\":\"ply-limit\"}");
        table.move(1, 100_000, "5,2").expect(422);
        assertThat(table.moves()).hasSize(100_000).endsWith("0,99997", "5,0", "5,1");
    }

    @Test
    void ofSimultaneousDifferentMovesExactlyOneIsPlayed() throws Exception {
        Races.ofDifferentMovesExactlyOneIsPlayed(service);
    }

    @Test
    void simultaneousCopiesOfOneMovePlayOnce() {
        Races.copiesOfOneMovePlayOnce(service);
    }

    @Test
    void oneOfManyGuestsGetsTheSeat() {
        Races.oneGuestGetsTheSeat(service);
    }

    @Test
    void aMateAndAResignationEndTheGameOnce() {
        Races.aMateAndAResignationEndTheGameOnce(service);
    }
}
