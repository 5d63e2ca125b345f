package io.plykit.server.browse;

import static io.plykit.server.Service.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searches of a file that is too long to finish. */
class LongSearchTest {
    private Path endless;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        endless = Site.endless(folder);
    }

    @Test
    void aSearchShowsItsProgressAndStopsWhenItsClientLeaves() throws Exception {
        try (var site = new Site(endless)) {
            assertThat(site.get("/api/collection").get("speedUp"))
                    .isEqualTo("plykit pack 'endless games.pgn.gz' -o 'endless games-indexed.plyz' --index");
            for (String route : List.of("games", "pgn", "tree")) {
                Socket client = site.sendRaw("/api/collection/" + route + "?moves=e4&ticket=mine", "localhost");
                await(
                        "progress",
                        () -> site.search("progress?ticket=mine").path("share").asDouble() > 0);
                client.close();
                await("the end of " + route, () -> site.running() == 0);
            }
        }
    }

    @Test
    void aLargeFileIsIndexedInTheBackgroundAndAnsweredMeanwhile(@TempDir Path folder) throws Exception {
        // Long comments make it large, and yet quick to pack.
        String game = "1. e4 { " + "and so on ".repeat(2000) + "} e5 *\n\n";
        try (var site = Site.withIndex(Files.writeString(folder.resolve("large.pgn"), game.repeat(900)))) {
            assertThat(site.search("games?moves=e4").path("count").asLong()).isEqualTo(900);
            await("the index", () -> !described(site).has("indexing"));
            assertThat(site.get("/api/collection").get("speedUp"))
                    .isEqualTo("plykit pack large.pgn -o large-indexed.plyz --index");
            assertThat(site.search("games?moves=e4+e5").path("count").asLong()).isEqualTo(900);
            assertThat(temporaryFiles()).anyMatch(name -> name.endsWith(".idx"));
        }
        assertThat(temporaryFiles()).isEmpty();
    }

    @Test
    void indexingShowsItsProgressAndLeavesNothingWhenItIsStopped() throws Exception {
        try (var site = Site.withIndex(endless)) {
            await("progress", () -> described(site).at("/indexing/share").asDouble() > 0);
        }
        assertThat(temporaryFiles()).isEmpty();
    }

    private static JsonNode described(Site site) {
        return site.get("/api/collection").json();
    }

    private static List<String> temporaryFiles() {
        String prefix = "plykit-index-" + ProcessHandle.current().pid() + "-";
        return Stream.of(
                        new File(System.getProperty("java.io.tmpdir")).listFiles((in, name) -> name.startsWith(prefix)))
                .flatMap(folder -> Stream.concat(Stream.of(folder.getName()), Stream.of(folder.list())))
                .toList();
    }

    @Test
    void aRequestTakesOverTheSearchThatItSharedWithOneThatLeft() throws Exception {
        try (var site = new Site(endless)) {
            Socket first = site.sendRaw("/api/collection/games", "localhost");
            await("the first", () -> site.running() == 1);
            Socket second = site.sendRaw("/api/collection/explore?ticket=second", "localhost");
            await("the second", () -> site.running() == 2);
            first.close();
            await("the second alone", () -> site.running() == 1);
            await(
                    "its progress",
                    () -> site.search("progress?ticket=second").path("share").asDouble() > 0);
            second.close();
        }
    }

    @Test
    void aSearchIsGivenUpAtTheTimeLimit() throws IOException {
        try (var site = new Site(Duration.ofMillis(100), endless)) {
            for (String route : List.of("explore", "pgn?moves=e4")) {
                assertThat(site.get("/api/collection/" + route).expect(503).get("detail"))
                        .contains("--index", "--time-limit");
            }
        }
    }

    @Test
    void searchesBeyondTheQueueAreRefusedWhileGamesStillOpen() throws Exception {
        try (var site = new Site(endless)) {
            var answers = new ArrayList<CompletableFuture<Answer>>();
            IntStream.range(0, 36).forEach(i -> answers.add(Service.send(site.request("/api/collection/games"))));
            var refused = (Answer) CompletableFuture.anyOf(answers.toArray(CompletableFuture[]::new))
                    .join();
            assertThat(refused.expect(429).header("Retry-After")).isNotNull();
            await("three searches", () -> site.running() == 3);
            assertThat(site.search("game?source=1&game=2").get("White").asText())
                    .isEqualTo("Same1");
            assertThat(answers).filteredOn(CompletableFuture::isDone).hasSize(1);
        }
    }

    @Test
    void aDownloadStreamsAndIsBrokenOffIfItsFileIsWrittenOver() throws Exception {
        try (var site = new Site(endless);
                InputStream games = Service.HTTP
                        .send(site.request("/api/collection/pgn").build(), BodyHandlers.ofInputStream())
                        .body()) {
            assertThat(games.readNBytes(15)).asString().isEqualTo("[White \"Same1\"]");
            Files.writeString(endless, Site.numberedGames("Other", 1));
            assertThatIOException().isThrownBy(() -> games.transferTo(OutputStream.nullOutputStream()));
        }
    }
}
