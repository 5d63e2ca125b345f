package io.plykit.server;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.HUGE;
import static io.plykit.server.Service.SMALL;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service.Answer;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class EventsTest {
    @Parameter
    Engine engine;

    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
    }

    private static List<String> alongTheFirstRow(int plies) {
        return IntStream.range(0, plies)
                .mapToObj(ply -> (ply + 1) + " 0," + ply)
                .toList();
    }

    @Test
    void sendsPastAndLiveMovesAndThenTheEnd() throws Exception {
        Table table = service.table(CHESS);
        table.play(0, "f3 e5");
        Events events = table.watch("Accept", "*/*");
        table.play(2, "g4 Qh4#");
        assertThat(events.next().data())
                .hasToString("{\"move\":\"f2f3\",\"ply\":1,\"status\":\"PLAYING\",\"winner\":0}");
        assertThat(events.untilClosed()).containsExactly("2 e7e5", "3 g2g4", "4 d8h4", "end checkmate");
    }

    @Test
    void aResignationReachesALiveWatcherAndEveryReconnection() throws Exception {
        Table table = service.table(SMALL);
        table.play(0, "0,0 1,1");
        Events live = table.watch("Last-Event-ID", "2");
        table.resign(2);
        assertThat(live.untilClosed()).containsExactly("end resignation");
        assertThat(table.watch("Last-Event-ID", "2").untilClosed()).containsExactly("end resignation");
        assertThat(new Events(service.request(table.path() + "/events?after=0", "Last-Event-ID", "1")).untilClosed())
                .containsExactly("2 1,1", "end resignation");
    }

    @Test
    void aWatcherThatKeepsReconnectingSeesEachMoveOnce() throws Exception {
        Table table = service.table(HUGE);
        CompletableFuture<Void> playing = CompletableFuture.runAsync(
                () -> {
                    IntStream.range(0, 120).forEach(ply -> table.play(ply, "0," + ply));
                    table.resign(1);
                },
                task -> new Thread(task).start());
        var random = new Random(6);
        var seen = new ArrayList<String>();
        String last = "0";
        while (last != null) {
            try (Events events = table.watch("Last-Event-ID", last)) {
                for (int left = 1 + random.nextInt(4); left > 0 && last != null; left--) {
                    Events.Event event = events.next();
                    seen.add(event.toString());
                    last = event.id();
                }
            }
        }
        playing.join();
        assertThat(seen.remove(120)).isEqualTo("end resignation");
        assertThat(seen).isEqualTo(alongTheFirstRow(120));
    }

    @Test
    void tellsOfTheSecondPlayerOnlyThoseWhoAsk() throws Exception {
        Answer game = service.post("/api/games", SMALL);
        var table = new Table(service, game.get("id"), game.get("token"), "");
        Events asking = new Events(service.request(table.path() + "/events?join=true"));
        Events plain = table.watch();
        service.post(table.path() + "/join", "{\"invite\":\"" + game.get("invite") + "\"}");
        assertThat(asking.next()).hasToString("join");
        table.resign(1);
        assertThat(plain.untilClosed()).containsExactly("end resignation");
    }

    @Test
    void refusesAnUnknownGameOrIdBeforeStreaming() {
        service.get("/api/games/" + "A".repeat(24) + "/events").expect(404);
        service.get(service.table(SMALL).path() + "/events", "Last-Event-ID", "soon")
                .expect(400);
        service.get(service.table(SMALL).path() + "/events?heartbeat=0").expect(400);
    }

    /** There are more of them than the server has threads, and each is owed more than its socket holds. */
    @Test
    void watchersThatStopReadingDelayNobodyAndMissNothing() throws Exception {
        Table table = service.table(HUGE);
        table.fill(10_000);
        Events paused = table.watch();
        var stalled = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 220; i++) {
                stalled.add(Stalled.after(service, "GET " + table.path() + "/events HTTP/1.1\r\nHost: test\r\n\r\n"));
                assertThat(stalled.get(i).getInputStream().readNBytes(12))
                        .asString(US_ASCII)
                        .endsWith("200");
            }
            Events healthy = table.watch("Last-Event-ID", "10000");
            for (int ply = 10_000; ply < 10_020; ply++) {
                table.play(ply, "0," + ply);
                assertThat(healthy.next()).hasToString((ply + 1) + " 0," + ply);
            }
            assertThat(service.metric("plykit_watchers")).isGreaterThanOrEqualTo(222);
            table.resign(1);
            List<String> late = paused.untilClosed();
            assertThat(late.remove(10_020)).isEqualTo("end resignation");
            assertThat(late).isEqualTo(alongTheFirstRow(10_020));
        } finally {
            Stalled.close(stalled);
        }
        Service.await("their places to be freed", () -> service.metric("plykit_watchers") < 100);
    }

    @Test
    void aClientThatHasHadTheEndIsToldNotToReconnect() {
        Table table = service.table(SMALL);
        table.resign(1);
        assertThat(service.get(table.path() + "/events").text()).endsWith("}\n\nid: end\n\n");
        service.get(table.path() + "/events", "Last-Event-ID", "end").expect(204);
    }
}
