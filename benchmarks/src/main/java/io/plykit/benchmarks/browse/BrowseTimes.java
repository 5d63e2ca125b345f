package io.plykit.benchmarks.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.plykit.benchmarks.Bench;
import io.plykit.chess.Position;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Starts {@code plykit browse} on all the training games with an index, in a 512 MB heap, and asks what its page
 * asks, with no pause and no warm-up. The second argument may name that archive, to save packing it.
 */
public final class BrowseTimes {
    private static final List<String> OPENINGS = List.of(
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5",
            "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6",
            "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7 Be3 a6",
            "e4 c5 c3 Nf6 e5 Nd5 Nf3 Nc6 Bc4 Nb6 Bb3 d5",
            "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5",
            "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6",
            "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O",
            "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6 e5 Qe7",
            "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3 Nc6",
            "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5 Nf3 Nc6",
            "e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 Nd7 O-O Ne7",
            "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6 Bc4 Bf5",
            "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Be7",
            "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5 e3 e6",
            "d4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6 Nbd2 e6 c3 Bd6",
            "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3 c5",
            "d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O O-O dxc4",
            "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5",
            "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7",
            "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5 Bg2 Nb6");

    private static final int RANDOM_GAMES = 200;

    /** What a page links to, or a script imports. */
    private static final Pattern LINK = Pattern.compile("(?:href=\"|src=\"| from ')([\\w./-]+\\.(?:js|css|svg))");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final JsonMapper json = new JsonMapper();
    private URI site = URI.create("");

    private BrowseTimes() {}

    public static void main(String[] args) throws Exception {
        try (var bench = new Bench(args)) {
            Path archive = args.length > 1 ? Path.of(args[1]) : bench.folder.resolve("train.plyz");
            if (args.length < 2) {
                bench.run("plykit pack --index \"$1\" -o \"$2\"", bench.join("train.pgn", 1, ".*"), archive);
            }
            new BrowseTimes().measure(archive);
        }
    }

    /** Starts {@code plykit browse} in a 512 MB heap. */
    public static Process start(Path archive) throws IOException {
        String plykit =
                Bench.ROOT.resolve("cli/target/plykit/plykit/bin/plykit").toString();
        var command = new ProcessBuilder(plykit, "browse", "--port", "0", archive.toString());
        command.environment().merge("JAVA_OPTS", "-Xmx512m", (given, heap) -> given + " " + heap);
        command.environment().remove("JDK_JAVA_OPTIONS");
        return command.start();
    }

    private void measure(Path archive) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process server = start(archive);
        try {
            site = addressOf(server);
            loadWithLinks(List.of(site), new HashSet<>());
            long games = showPosition("");
            double firstPage = millisecondsSince(start);
            Bench.row("on %,d games | times | median | worst", games);
            Bench.row("--- | ---: | ---: | ---:");
            Bench.row("the first page, from the command | 1 | %,.0f ms | ", firstPage);
            report("the explorer and the first 50 games", timePositions());
            report("a game opened", timeGames(games));
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    public static URI addressOf(Process server) throws IOException {
        String line = String.valueOf(server.errorReader(UTF_8).readLine());
        Matcher address = Pattern.compile("http://\\S+").matcher(line);
        if (!address.find()) {
            throw new IOException("plykit browse did not start: " + line);
        }
        return URI.create(address.group());
    }

    /** Fetches the page, its styles and its scripts, level by level as a browser finds them. */
    private void loadWithLinks(List<URI> files, Set<URI> seen) {
        List<CompletableFuture<String>> texts = files.stream().map(this::get).toList();
        var linked = new ArrayList<URI>();
        for (int i = 0; i < files.size(); i++) {
            URI file = files.get(i);
            LINK.matcher(texts.get(i).join())
                    .results()
                    .map(link -> file.resolve(link.group(1)))
                    .filter(seen::add)
                    .forEach(linked::add);
        }
        if (!linked.isEmpty()) {
            loadWithLinks(linked, seen);
        }
    }

    /** A position that several lines share counts once, since the server would remember its answers. */
    private List<Double> timePositions() throws IOException {
        var fens = new LinkedHashSet<String>();
        for (String opening : OPENINGS) {
            Position position = Position.start();
            for (String move : opening.split(" ", -1)) {
                position = position.play(move);
                fens.add(position.fen().replaceFirst("( [wb]) .*", "$1"));
            }
        }
        var times = new ArrayList<Double>();
        for (String fen : fens) {
            long start = System.nanoTime();
            showPosition("fen=" + URLEncoder.encode(fen, UTF_8));
            times.add(millisecondsSince(start));
        }
        return times;
    }

    /** Asks for the explorer and the list together, and returns the number of games. */
    private long showPosition(String query) throws IOException {
        CompletableFuture<String> explorer = get(site.resolve("api/collection/explore?" + query));
        JsonNode list =
                json.readTree(get(site.resolve("api/collection/games?" + query)).join());
        if (json.readTree(explorer.join()).get("moves").isEmpty()
                || list.get("games").isEmpty()) {
            throw new IOException("no game has " + query);
        }
        return list.get("count").asLong();
    }

    /** Opens games at random, and then those that are unusual: the longest, and the unreadable. */
    private List<Double> timeGames(long games) throws IOException {
        var numbers = new LinkedHashSet<Long>();
        new Random(1).longs(RANDOM_GAMES, 1, games + 1).forEach(numbers::add);
        for (String query : List.of("plies=400..", "unreadable")) {
            JsonNode list = json.readTree(
                    get(site.resolve("api/collection/games?" + query)).join());
            list.get("games").forEach(row -> numbers.add(row.get("game").asLong()));
        }
        var times = new ArrayList<Double>();
        for (long number : numbers) {
            long start = System.nanoTime();
            get(site.resolve("api/collection/game?source=1&game=" + number)).join();
            times.add(millisecondsSince(start));
        }
        return times;
    }

    private CompletableFuture<String> get(URI address) {
        return get(http, address);
    }

    public static CompletableFuture<String> get(HttpClient http, URI address) {
        return http.sendAsync(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> {
                    if (response.statusCode() != 200) {
                        throw new IllegalStateException(address + " was answered with " + response.body());
                    }
                    return response.body();
                });
    }

    private static double millisecondsSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static void report(String what, List<Double> times) {
        double median = Bench.median(times.stream().mapToDouble(time -> time).toArray());
        Bench.row("%s | %d | %.0f ms | %.0f ms", what, times.size(), median, Collections.max(times));
    }
}
