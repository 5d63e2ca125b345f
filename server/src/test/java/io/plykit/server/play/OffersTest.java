package io.plykit.server.play;

import static io.plykit.server.Service.CHESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Requests that come late or twice: offers of draws and rematches, their answers, and calling a game off. */
@ParameterizedClass
@EnumSource(Engine.class)
class OffersTest {
    private static final String FIRST_OFFER = "{'agree':true,'offer':1,'ply':0}";

    @Parameter
    Engine engine;

    private Service service;
    private Table table;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
        table = service.table(CHESS);
    }

    private Table next(Answer seat) {
        return new Table(service, seat.expect(200).get("id"), seat.get("token"), seat.get("token"));
    }

    @Test
    void aResentOfferOfADrawNeitherStandsAgainNorAcceptsALaterOne() {
        assertThat(table.post(1, "draw", FIRST_OFFER).get("drawOffer")).isEqualTo("1");
        assertThat(table.post(2, "draw", "{'agree':false,'answer':1}").get("drawDeclined"))
                .isEqualTo("1");
        assertThat(table.post(1, "draw", FIRST_OFFER).expect(200).get("drawOffer"))
                .isEqualTo("0");
        table.play(0, "e4");
        assertThat(table.state().get("drawDeclined")).isEqualTo("0");
        table.post(2, "draw", "{'agree':true,'offer':2,'ply':1}").expect(200);
        assertThat(table.post(1, "draw", FIRST_OFFER).get("status")).isEqualTo("PLAYING");
        assertThat(table.post(1, "draw", "{'agree':true,'answer':2}").get("reason"))
                .isEqualTo("agreement");
        table.post(1, "draw", "{'agree':true,'answer':2}").expect(200);
    }

    @Test
    void aLateAnswerTouchesNoOtherOffer() {
        table.draw(1, true);
        assertThat(table.draw(1, false).get("drawDeclined")).isEqualTo("0");
        table.post(2, "draw", "{'agree':true,'answer':1}").expect(409);
        assertThat(table.state().get("drawOffer")).isEqualTo("0");
        table.draw(1, true);
        table.post(2, "draw", "{'agree':true,'answer':1}").expect(409);
        assertThat(table.post(2, "draw", "{'agree':false,'answer':1}").get("drawOffer"))
                .isEqualTo("1");
    }

    @Test
    void anOfferMayArriveAfterItsOwnMoveButNotAfterTheReply() {
        table.play(0, "e4");
        assertThat(table.post(1, "draw", FIRST_OFFER).get("drawOffer")).isEqualTo("1");
        table.play(1, "e5");
        assertThat(table.state().get("drawDeclined")).isEqualTo("1");
        table.post(1, "draw", "{'agree':true,'offer':2,'ply':1}").expect(409);
        assertThat(table.post(1, "draw", "{'agree':true,'offer':2}").expect(400).get("field"))
                .isEqualTo("ply");
        table.post(1, "draw", "{'agree':false,'offer':2,'ply':2}").expect(400);
    }

    @Test
    void onlyAGameThatNobodyHasJoinedCanBeCalledOff() {
        table.post(1, "cancel", "").expect(409);
        assertThat(table.state().get("status")).isEqualTo("PLAYING");
        Answer game = service.post("/api/games", CHESS);
        var waiting = new Table(service, game.get("id"), game.get("token"), "");
        waiting.post(2, "cancel", "").expect(401);
        assertThat(waiting.post(1, "cancel", "").get("reason")).isEqualTo("cancelled");
        waiting.post(1, "cancel", "").expect(200);
    }

    @Test
    void afterARematchIsCalledOffEitherPlayerCanOfferAnother() {
        table.resign(1);
        next(table.rematch(1)).resign(1).expect(200);
        assertThat(table.state().get("rematchOffer")).isEqualTo("0");
        // This player still saw the first offer.
        next(table.post(2, "rematch", "{'offer':1}")).post(1, "cancel", "").expect(200);
        Answer black = table.rematch(1);
        Answer white = table.rematch(2);
        assertThat(table.state().get("rematchOffers")).isEqualTo("3");
        new Table(service, black.get("id"), white.get("token"), black.get("token")).play(0, "e4 e5");
        table.post(2, "rematch", "{'agree':false}").expect(409);
    }

    @Test
    void aDeclinedRematchIsToldAndItsResentRequestOffersNothing() {
        table.resign(1);
        Answer offered = table.post(1, "rematch", "{'offer':1}");
        assertThat(table.post(2, "rematch", "{'agree':false,'offer':1}").get("rematchDeclined"))
                .isEqualTo("1");
        assertThat(next(offered).state().get("reason")).isEqualTo("declined");
        assertThat(service.get(next(offered).path() + "/pgn").text()).contains("[Result \"*\"]");
        assertThat(table.post(1, "rematch", "{'offer':1}").text()).isEqualTo(offered.text());
        assertThat(table.state().get("rematchOffer")).isEqualTo("0");

        table.post(1, "rematch", "{'offer':2}").expect(200);
        assertThat(table.post(2, "rematch", "{'agree':false,'offer':1}").get("rematchOffer"))
                .isEqualTo("1");
    }
}
