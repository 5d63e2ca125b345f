package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A real server on loopback, and a client for it. */
public final class Service implements AutoCloseable {
    public static final String CHESS = "{\"game\":\"chess\"}";
    public static final String SMALL = "{\"game\":\"tictactoe\",\"size\":3}";
    public static final String HUGE = "{\"game\":\"tictactoe\",\"size\":1000000000,\"k\":5}";
    public static final JsonMapper JSON = new JsonMapper();
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Answer(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public String text() {
            return response.body();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        public JsonNode json() {
            return parse(text());
        }

        public String get(String field) {
            return json().path(field).asText(null);
        }

        public List<Long> clocks() {
            return json().path("clocks").valueStream().map(JsonNode::asLong).toList();
        }

        public Answer expect(int status) {
            assertThat(status()).as(text()).isEqualTo(status);
            if (status >= 400) {
                assertThat(header("Content-Type")).isEqualTo("application/problem+json");
                assertThat(get("detail")).isNotBlank();
            }
            return this;
        }
    }

    public final Settings settings;
    private final GameServer server;

    public Service(String url) throws IOException {
        this(url, 0);
    }

    public Service(String url, int port) throws IOException {
        this(url, port, null);
    }

    public Service(Settings settings) throws IOException {
        this(settings, null);
    }

    /** A server whose games' clocks run on {@code time}. */
    public Service(String url, InstantSource time) throws IOException {
        this(url, 0, time);
    }

    public Service(String url, int port, InstantSource time) throws IOException {
        this(new Settings("127.0.0.1", port, url, false, false, 100_000, 200, 5000, 256 << 20), time);
    }

    private Service(Settings settings, InstantSource time) throws IOException {
        this.settings = settings;
        server = new GameServer(settings, time);
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void await(String what, BooleanSupplier condition) throws InterruptedException {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("waiting for " + what).isBefore(deadline);
            Thread.sleep(20);
        }
    }

    public int port() {
        return server.port();
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    public HttpRequest.Builder request(String path, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url(path))).timeout(Duration.ofSeconds(60));
        return headers.length == 0 ? request : request.headers(headers);
    }

    public static CompletableFuture<Answer> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(Answer::new);
    }

    public Answer get(String path, String... headers) {
        return send(request(path, headers)).join();
    }

    public CompletableFuture<Answer> postLater(String path, String body, String... headers) {
        return send(request(path, headers).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public Answer post(String path, String body, String... headers) {
        return postLater(path, body, headers).join();
    }

    /** A new game with both seats taken. */
    public Table table(String setup) {
        Answer created = post("/api/games", setup).expect(201);
        String id = created.get("id");
        Answer joined = post("/api/games/" + id + "/join", "{\"invite\":\"" + created.get("invite") + "\"}");
        String host = created.get("token");
        String guest = joined.expect(200).get("token");
        return created.get("seat").equals("1") ? new Table(this, id, host, guest) : new Table(this, id, guest, host);
    }

    public double metric(String name) {
        return get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    public Connection database() throws SQLException {
        return DriverManager.getConnection(settings.jdbcUrl());
    }

    @Override
    public void close() {
        server.close();
    }
}
