package io.plykit.server;

import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service.Answer;
import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final String FORWARDED = "X-Forwarded-For";

    private static Service limited(boolean proxy, int games, int requests, int watchers, long cache) throws Exception {
        return new Service(new Settings(
                "127.0.0.1", 0, Engine.SQLITE.newDatabase(), proxy, false, games, requests, watchers, cache));
    }

    @Test
    void rationsNewGamesAndBelievesNoHeaderWithoutAProxy() throws Exception {
        try (Service service = limited(false, 2, 1, 10, 1 << 20)) {
            Table table = service.table(SMALL);
            service.post("/api/games", SMALL).expect(201);
            Answer refused =
                    service.post("/api/games", SMALL, FORWARDED, "192.0.2.1").expect(429);
            assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 31);
            table.play(0, "0,0 1,1 2,2");
        }
    }

    @Test
    void behindAProxyEachClientHasItsOwnRates() throws Exception {
        try (Service service = limited(true, 1, 3, 10, 1 << 20)) {
            service.post("/api/games", SMALL, FORWARDED, "192.0.2.1").expect(201);
            service.post("/api/games", SMALL, FORWARDED, "192.0.2.9, 192.0.2.1").expect(429);
            service.post("/api/games", SMALL, FORWARDED, "2001:db8::1").expect(201);
            service.post("/api/games", SMALL, FORWARDED, "2001:db8::2").expect(429);
            assertThat(IntStream.range(0, 30)
                            .map(i -> service.get("/healthz", FORWARDED, "192.0.2.2")
                                    .status()))
                    .startsWith(200, 200, 200)
                    .contains(429);
            service.get("/healthz", FORWARDED, "192.0.2.3").expect(200);
        }
    }

    @Test
    void boundsWatchersInAllAndForEachAddress() throws Exception {
        var open = new ArrayList<Events>();
        try (Service service = limited(true, 10, 100_000, 201, 1 << 20)) {
            Table table = service.table(SMALL);
            while (open.size() < 200) {
                open.add(table.watch(FORWARDED, "192.0.2.1"));
            }
            service.get(table.path() + "/events", FORWARDED, "192.0.2.1").expect(429);
            open.add(table.watch(FORWARDED, "192.0.2.2"));
            service.get(table.path() + "/events", FORWARDED, "192.0.2.3").expect(429);
            table.resign(1);
            for (Events events : open) {
                assertThat(events.untilClosed()).containsExactly("end resignation");
            }
            assertThat(table.watch(FORWARDED, "192.0.2.1").untilClosed()).containsExactly("end resignation");
        }
    }

    @Test
    void gamesPushedOutOfTheCacheGoOnAndTheirWatchersAreSentToReconnect() throws Exception {
        try (Service service = limited(false, 1000, 1, 10, 10_000)) {
            List<Table> tables = Stream.generate(
                            () -> service.table("{\"game\":\"tictactoe\",\"rows\":2,\"cols\":50,\"k\":5}"))
                    .limit(20)
                    .toList();
            tables.forEach(table -> table.play(0, "0,0 0,1"));
            Service.await("a small cache", () -> service.metric("plykit_cached_games") <= 4);
            tables.forEach(table -> assertThat(table.moves()).containsExactly("0,0", "0,1"));

            Table outgrowing = tables.get(0);
            Events events = outgrowing.watch();
            IntStream.range(2, 40).forEach(ply -> outgrowing.play(ply, "0," + ply));
            assertThat(events.untilClosed()).noneMatch(event -> event.startsWith("end"));
            assertThat(outgrowing.moves()).hasSize(40);
        }
    }

    @Test
    void refusesALargeBodyThatDeclaresNoLength() throws Exception {
        Service service = Engine.SQLITE.service();
        var body = HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[70_000]));
        Service.send(service.request("/api/games").POST(body)).join().expect(413);
    }

    @Test
    void refusesADeclaredLengthAtOnceAndLetsTheClientFinishSending() throws Exception {
        String head = "POST /api/games HTTP/1.1\r\nHost: test\r\nContent-Length: 8000000\r\n\r\n";
        for (String body : List.of("", "x".repeat(8_000_000))) {
            try (Socket socket = Stalled.after(Engine.SQLITE.service(), head + body)) {
                assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 413");
            }
        }
    }

    /** Of each kind there are more than the server has threads. */
    @Test
    void slowUploadsAndDownloadsHoldUpNobody() throws Exception {
        Service service = Engine.SQLITE.service();
        var stalled = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 220; i++) {
                stalled.add(Stalled.after(
                        service, "POST /api/games HTTP/1.1\r\nHost: test\r\nContent-Length: 99\r\n\r\n{"));
                stalled.add(Stalled.after(service, "GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"));
            }
            assertThat(service.table(SMALL).play(0, "0,0 1,1").get("ply")).isEqualTo("2");
        } finally {
            Stalled.close(stalled);
        }
    }

    @Test
    void oneAddressGetsTwoTurnsAtTheSolverAndNoMoreThanItsTime() throws Exception {
        try (Service service = limited(true, 10, 100, 10, 1 << 20)) {
            String hard = "{\"size\":8,\"k\":5,\"board\":\"" + "-".repeat(64) + "\"}";
            List<CompletableFuture<Answer>> sent = Stream.generate(
                            () -> service.postLater("/api/solve", hard, FORWARDED, "192.0.2.1"))
                    .limit(5)
                    .toList();
            service.table(SMALL).play(0, "1,1");
            List<Answer> answers = sent.stream().map(CompletableFuture::join).toList();
            assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(200, 200, 429, 429, 429);
            assertThat(answers)
                    .filteredOn(answer -> answer.status() == 200)
                    .allMatch(answer -> answer.get("verdict").equals("unknown"));
        }
    }

    @Test
    void aForwardedRequestIsNeverLocal() throws Exception {
        try (Service service = limited(false, 1, 1, 10, 1 << 20)) {
            for (String header : List.of(FORWARDED, "Forwarded", "X-Real-IP", "Via", "X-Forwarded-Proto")) {
                assertThat(rateLimitedWithin(30, i -> service.get("/", header, "192.0.2." + i)))
                        .as(header)
                        .isTrue();
            }
            assertThat(rateLimitedWithin(30, i -> service.get("/"))).isFalse();
        }
    }

    @Test
    void behindAProxyThatAddsNoHeaderNoRequestIsLocal() throws Exception {
        try (Service service = limited(true, 1, 1, 10, 1 << 20)) {
            assertThat(service.get("/metrics").expect(403).get("detail")).contains("--public-metrics");
            assertThat(rateLimitedWithin(30, i -> service.get("/"))).isTrue();
        }
    }

    private static boolean rateLimitedWithin(int requests, IntFunction<Answer> send) {
        return IntStream.range(0, requests).anyMatch(i -> send.apply(i).status() == 429);
    }

    @Test
    void everySpellingOfAnAddressIsOneClient() throws Exception {
        try (Service service = limited(true, 1, 1000, 10, 1 << 20)) {
            for (String spellings : List.of(
                    "192.0.2.1:4001 192.0.2.1:4002 192.0.2.1 ::ffff:192.0.2.1 [::ffff:c000:201]:9",
                    "[2001:db8::1]:4001 [2001:db8::1]:4002 [2001:DB8::2] 2001:db8::3 2001:db8::4%eth0",
                    "unknown _hidden1 999.1.1.1 1.2.3")) {
                assertThat(Stream.of(spellings.split(" "))
                                .map(address -> service.post("/api/games", SMALL, FORWARDED, address)
                                        .status()))
                        .as(spellings)
                        .startsWith(201)
                        .containsOnlyOnce(201);
            }
        }
    }

    /** Left to run, these would fill the solver's queue and keep it busy for half a minute. */
    @Test
    void solvesWhoseClientsHaveGoneHoldUpNobody() throws Exception {
        Service service = Engine.SQLITE.service();
        String hard = "{\"size\":8,\"k\":5,\"board\":\"" + "-".repeat(64) + "\"}";
        String abandoned = "plykit_requests_seconds_count{route=\"/api/solve\",status=\"408\"} 16";
        var sockets = new ArrayList<Socket>();
        while (sockets.size() < 16) {
            sockets.add(Stalled.after(
                    service,
                    "POST /api/solve HTTP/1.1\r\nHost: test\r\nContent-Length: " + hard.length() + "\r\n\r\n" + hard));
        }
        Stalled.close(sockets);
        Service.await("cancelled solves", () -> service.get("/metrics").text().contains(abandoned));
        service.post("/api/solve", "{\"board\":\"xx./oo./x.o\"}").expect(200);
    }

    @Test
    void onlyThisMachineReadsTheMetricsUnlessTheyArePublic() throws Exception {
        Engine.SQLITE.service().get("/metrics", FORWARDED, "192.0.2.1").expect(403);
        try (var open =
                new Service(new Settings("127.0.0.1", 0, Engine.SQLITE.newDatabase(), true, true, 1, 9, 1, 1))) {
            open.get("/metrics", FORWARDED, "192.0.2.1").expect(200);
        }
    }

    @Test
    void aMoveCountsOnceAgainstItsClientsRateByTheShortcutOrNot() throws Exception {
        try (Service service = limited(true, 10, 2, 10, 1 << 20)) {
            Table table = service.table(SMALL);
            String[] remote = {FORWARDED, "192.0.2.1", "Authorization", table.bearer(1)[1]};
            IntFunction<Answer> move =
                    i -> service.post(table.path() + "/moves", "{\"ply\":0,\"move\":\"1,1\"}", remote);
            Answer first = move.apply(0).expect(200);
            Answer repeated = move.apply(1).expect(200);
            assertThat(repeated.text()).isEqualTo(first.text());
            assertThat(repeated.response().headers().map().keySet())
                    .isEqualTo(first.response().headers().map().keySet());
            assertThat(rateLimitedWithin(30, move)).isTrue();
        }
    }

    @Test
    void aConnectionOutlastsALongAnswer() throws Exception {
        String request = " /api/openapi.json HTTP/1.1\r\nHost: test\r\n";
        String requests = "GET" + request + "\r\nHEAD" + request + "\r\nGET" + request + "Connection: close\r\n\r\n";
        try (var socket = new Socket("127.0.0.1", Engine.SQLITE.service().port())) {
            socket.getOutputStream().write(requests.getBytes(StandardCharsets.US_ASCII));
            String answers = new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
            assertThat(answers.split("HTTP/1.1 200 OK", -1)).hasSize(4);
            assertThat(answers).contains("Content-Length").doesNotContain("Transfer-Encoding");
        }
    }

    @Test
    void pipelinedMovesAreAllAnsweredInOrder() throws Exception {
        Service service = Engine.SQLITE.service();
        Table table = service.table(Service.HUGE);
        var requests = new StringBuilder();
        for (int ply = 0; ply < 100; ply++) {
            String move = "{\"ply\":%d,\"move\":\"0,%1$d\"}".formatted(ply);
            String token = table.bearer(ply % 2 + 1)[1];
            requests.append(
                    ("POST %s/moves HTTP/1.1\r\nHost: test\r\nAuthorization: %s\r\nContent-Length: %d\r\n\r\n%s")
                            .formatted(table.path(), token, move.length(), move)
                            .repeat(2));
        }
        requests.append("GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
        try (var socket = new Socket("127.0.0.1", service.port())) {
            socket.getOutputStream().write(requests.toString().getBytes(StandardCharsets.US_ASCII));
            String answers = new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
            assertThat(Pattern.compile("\"ply\":(\\d+),\"status")
                            .matcher(answers)
                            .results()
                            .map(ply -> ply.group(1)))
                    .isEqualTo(IntStream.range(0, 200)
                            .mapToObj(i -> "" + (i / 2 + 1))
                            .toList());
        }
    }
}
