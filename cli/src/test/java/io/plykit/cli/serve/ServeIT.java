package io.plykit.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.plykit.cli.Run;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server as a real process, killed and stopped. */
@Timeout(300)
class ServeIT {
    private static final int GAMES = 16;
    private static final int KILLS = 3;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final JsonMapper JSON = new JsonMapper();

    @TempDir
    Path folder;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private Process server;
    private String origin;

    @AfterEach
    void stop() throws InterruptedException {
        threads.shutdownNow();
        if (server != null) {
            server.destroyForcibly().waitFor();
        }
    }

    private void start(String database) throws Exception {
        ProcessBuilder command = Run.process("serve", "--port", 0)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        if (database != null) {
            // The login goes by way of the environment.
            Matcher login = Pattern.compile("(?<=[?&])(user|password)=([^&]*)").matcher(database);
            while (login.find()) {
                command.environment().put("PLYKIT_DB_" + login.group(1).toUpperCase(Locale.ROOT), login.group(2));
            }
            command.command().addAll(List.of("--db", login.replaceAll("")));
        }
        server = command.start();
        Matcher address = Pattern.compile("(http://127\\.0\\.0\\.1:\\d+)/").matcher("");
        while (!address.reset(log()).find()) {
            assertThat(server.isAlive()).as(log()).isTrue();
            Thread.sleep(20);
        }
        origin = address.group(1);
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    private HttpResponse<String> send(String path, String token, String body) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(origin + path)).header("Authorization", "Bearer " + token);
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(body));
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private JsonNode call(String path, String token, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = send(path, token, body);
        assertThat(response.statusCode()).as(response.body()).isIn(200, 201);
        return JSON.readTree(response.body());
    }

    /** Two players who take turns along the first row of a board too wide to fill. */
    private final class Players {
        final String path;
        final List<String> tokens;
        final Map<Integer, JsonNode> answers = new HashMap<>();
        int answered;

        Players() throws IOException, InterruptedException {
            this("null");
        }

        Players(String clock) throws IOException, InterruptedException {
            this(call("/api/games", "-", "{\"game\":\"tictactoe\",\"size\":1000000,\"clock\":" + clock + "}"));
        }

        Players(JsonNode game) throws IOException, InterruptedException {
            path = "/api/games/" + game.get("id").asText();
            JsonNode joined = call(path + "/join", "-", "{\"invite\":" + game.get("invite") + "}");
            tokens = List.of(game.get("token").asText(), joined.get("token").asText());
        }

        void move(int ply) throws IOException, InterruptedException {
            JsonNode answer =
                    call(path + "/moves", tokens.get(ply % 2), "{\"ply\":%d,\"move\":\"0,%1$d\"}".formatted(ply));
            assertThat(answer.get("ply").asInt()).isEqualTo(ply + 1);
            assertThat(answers.computeIfAbsent(ply, first -> answer)).isEqualTo(answer);
            answered = Math.max(answered, ply + 1);
        }

        void moveUntilTheServerDies(Semaphore moves) {
            try {
                while (true) {
                    move(answered);
                    moves.release();
                }
            } catch (IOException | InterruptedException e) {
                // The move under way may or may not have been stored.
            }
        }

        List<String> stored() throws IOException, InterruptedException {
            return call(path, "-", null)
                    .get("moves")
                    .valueStream()
                    .map(JsonNode::asText)
                    .toList();
        }

        List<String> expected() {
            return IntStream.range(0, answered).mapToObj(ply -> "0," + ply).toList();
        }
    }

    private void survivesKills(String database) throws Exception {
        start(database);
        var games = new ArrayList<Players>();
        while (games.size() < GAMES) {
            games.add(new Players(games.size() % 2 == 0 ? "null" : "{\"limit\":600,\"increment\":1}"));
            games.get(games.size() - 1).move(0);
        }
        for (int kill = 0; kill < KILLS; kill++) {
            var moves = new Semaphore(0);
            var load = new ArrayList<Future<?>>();
            games.forEach(game -> load.add(threads.submit(() -> game.moveUntilTheServerDies(moves))));
            assertThat(moves.tryAcquire(100 + 37 * kill, 60, TimeUnit.SECONDS)).isTrue();
            assertThat(server.destroyForcibly().waitFor())
                    .as("killed by SIGKILL")
                    .isEqualTo(128 + 9);
            for (Future<?> players : load) {
                players.get();
            }
            assertThat(log()).doesNotContain(games.get(0).tokens).hasLineCount(1);

            start(database);
            for (Players game : games) {
                assertThat(game.stored()).containsSequence(game.expected()).hasSizeLessThan(game.answered + 2);
                game.move(game.answered - 1);
                game.move(game.answered);
                assertThat(game.stored()).isEqualTo(game.expected());
            }
        }
    }

    @Test
    void everyAnsweredMoveSurvivesSigkillOnSqlite() throws Exception {
        survivesKills(null);
        assertThat(folder.resolve("plykit.db")).exists();
    }

    @Test
    void everyAnsweredMoveSurvivesSigkillOnPostgresql() throws Exception {
        String cluster = System.getenv("PLYKIT_TEST_POSTGRES");
        assumeTrue(cluster != null, "PLYKIT_TEST_POSTGRES names no PostgreSQL server");
        String name = "killed_" + System.nanoTime();
        try (Connection connection = DriverManager.getConnection(cluster)) {
            connection.createStatement().execute("CREATE DATABASE " + name);
        }
        survivesKills(cluster.replaceFirst("/[^/?]*\\?", "/" + name + "?"));
        assertThat(folder.resolve("plykit.db")).doesNotExist();
    }

    @Test
    void sigtermEndsStreamsAndAnswersTheMoveUnderWay() throws Exception {
        start(null);
        var game = new Players();
        Future<HttpResponse<String>> stream = threads.submit(() -> send(game.path + "/events", "-", null));
        while (!send("/metrics", "-", null).body().contains("plykit_watchers 1")) {
            Thread.sleep(20);
        }
        Future<?> move;
        try (Connection blocker = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("plykit.db"))) {
            blocker.createStatement().execute("BEGIN IMMEDIATE");
            move = threads.submit(() -> {
                game.move(0);
                return null;
            });
            Thread.sleep(500);
            server.destroy();
            assertThat(stream.get().body()).doesNotContain("event:");
            // The move waits for this lock for only three seconds.
            Thread.sleep(100);
            assertThat(move).isNotDone();
        }
        move.get();
        server.waitFor();
        assertThat(log()).hasLineCount(2).endsWith("plykit: stopped\n");
        assertThat(folder.resolve("plykit.db-wal")).doesNotExist();
    }

    @Test
    void afterAKillTheClockIsHeldAndThenItsFlagFalls() throws Exception {
        start(null);
        var game = new Players("{\"limit\":2}");
        game.move(0);
        game.move(1);
        server.destroyForcibly().waitFor();
        Thread.sleep(1000);
        long beforeRestart = System.nanoTime();
        start(null);
        assertThat(send(game.path + "/events", "-", null).body()).contains("\"reason\":\"timeout\"");
        assertThat(System.nanoTime() - beforeRestart).isGreaterThan(TimeUnit.SECONDS.toNanos(5));
    }

    @Test
    void packAndFindReadAHostedGame() throws Exception {
        start(null);
        var game = new Players(call("/api/games", "-", """
                {"game":"chess","name":"Zoë \\"Z\\" Ng","clock":{"limit":180,"increment":2}}"""));
        List<String> moves = List.of("f3", "e5", "g4", "Qh4#");
        for (int ply = 0; ply < moves.size(); ply++) {
            call(
                    game.path + "/moves",
                    game.tokens.get(ply % 2),
                    "{\"ply\":%d,\"move\":\"%s\"}".formatted(ply, moves.get(ply)));
        }
        String pgn = send(game.path + "/pgn", "-", null).body();
        Path archive = folder.resolve("hosted.plyz");
        assertThat(Run.withInput(pgn, "pack", "-", "-o", archive).status()).isZero();
        assertThat(Run.plykit(
                                "find",
                                archive,
                                "--white",
                                "Zoë \"Z\" Ng",
                                "--speed",
                                "blitz",
                                "--tag",
                                "Termination=Normal")
                        .out())
                .contains("[%clk 0:03:00]")
                .isEqualToIgnoringWhitespace(pgn);
    }

    private void limitFileSize(String bytes) throws Exception {
        var prlimit = new ProcessBuilder("prlimit", "--pid", "" + server.pid(), "--fsize=" + bytes + ":");
        assertThat(prlimit.inheritIO().start().waitFor()).isZero();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "needs prlimit")
    void aFailedWriteLeavesNoTraceAndTheServiceRecovers() throws Exception {
        start(null);
        var game = new Players();
        game.move(0);
        limitFileSize("" + Files.size(folder.resolve("plykit.db-wal")));
        for (int attempt = 0; attempt < 3; attempt++) {
            assertThat(send(game.path + "/moves", game.tokens.get(1), "{\"ply\":1,\"move\":\"9,9\"}")
                            .statusCode())
                    .isEqualTo(503);
        }
        assertThat(send("/healthz", "-", null).statusCode()).isEqualTo(503);
        limitFileSize("unlimited");
        for (int ply = 1; ply < 12; ply++) {
            game.move(ply);
        }
        call("/healthz", "-", null);
        server.destroyForcibly().waitFor();
        start(null);
        assertThat(game.stored()).isEqualTo(game.expected());
    }

    @Test
    void anUnusableTemporaryFolderIsOneLine() throws Exception {
        ProcessBuilder command =
                Run.process("serve", "--port", 0).directory(folder.toFile()).redirectErrorStream(true);
        command.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + folder.resolve("absent"));
        server = command.start();
        assertThat(server.inputReader().lines().filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
                .singleElement()
                .asString()
                .contains("temporary folder", "TMPDIR");
        assertThat(server.waitFor()).isEqualTo(1);
    }
}
