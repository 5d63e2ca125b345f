package io.plykit.benchmarks.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.benchmarks.Bench;
import io.plykit.benchmarks.browse.BrowseTimes;
import io.plykit.benchmarks.indexed.Scid;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Times the explorer and the first 50 games in {@code plykit browse}, asked for together as its page does it, at random
 * plies of random games and in a random order. No position is asked for twice, so no answer is a remembered one.
 */
final class BrowseClicks {
    private static final int WARM_UP_CLICKS = 100;
    private static final int CLICKS = 101;
    private static final List<String> ORDERS = List.of("", "&sort=newest", "&sort=oldest", "&sort=rating");

    private record Click(Questions.Question position, String filters, String order) {}

    private final Path archive;
    private final Scid scid;
    private final ExecutorService secondConnection = Executors.newSingleThreadExecutor();

    BrowseClicks(Path archive, Scid scid) {
        this.archive = archive;
        this.scid = scid;
    }

    void measure() throws IOException, InterruptedException {
        var clicks = new LinkedHashMap<String, List<Click>>();
        try (GameSource source = GameSource.open(archive)) {
            var questions = new Questions(Search.in(source), IndexSpeeds.SEED);
            for (String kind : List.of("no filter", "a player", "ratings and dates")) {
                clicks.put(kind, draw(questions, kind));
            }
        }
        Process server = BrowseTimes.start(archive);
        try {
            URI site = BrowseTimes.addressOf(server);
            for (Map.Entry<String, List<Click>> kind : clicks.entrySet()) {
                List<Click> timed = kind.getValue().subList(WARM_UP_CLICKS, WARM_UP_CLICKS + CLICKS);
                kind.getValue().subList(0, WARM_UP_CLICKS).forEach(click -> millis(site, click));
                double[] ours =
                        timed.stream().mapToDouble(click -> millis(site, click)).toArray();
                double[] theirs =
                        scid
                                .searchEach(timed.stream()
                                        .map(click -> click.position.inScid())
                                        .toList())
                                .stream()
                                .mapToDouble(Scid.Answer::millis)
                                .toArray();
                for (int i = 0; Boolean.getBoolean("verbose") && i < CLICKS; i++) {
                    Click click = timed.get(i);
                    Bench.row(
                            "%s | %.1f ms | %.0f ms",
                            click.position.value() + click.filters + click.order, ours[i], theirs[i]);
                }
                IndexSpeeds.report("`browse`, " + kind.getKey(), ours, theirs);
            }
        } finally {
            secondConnection.shutdown();
            server.destroy();
            server.waitFor();
        }
    }

    /** The last click is on the start position, which all the games have. */
    private static List<Click> draw(Questions questions, String kind) throws IOException {
        var clicks = new ArrayList<Click>();
        var seen = new HashSet<Questions.Question>();
        while (clicks.size() < WARM_UP_CLICKS + CLICKS) {
            PgnGame game = questions.game(1);
            boolean isLast = clicks.size() == WARM_UP_CLICKS + CLICKS - 1;
            Questions.Question position = Questions.of(
                    isLast ? questions.positionOf(game, 0, 0) : questions.positionOf(game, 1, Integer.MAX_VALUE));
            if (seen.add(position)) {
                clicks.add(
                        new Click(position, filters(kind, game), ORDERS.get(questions.random.nextInt(ORDERS.size()))));
            }
        }
        return clicks;
    }

    private static String filters(String kind, PgnGame game) {
        int rating = Integer.parseInt(game.tag("WhiteElo").orElseThrow());
        String date = game.tag("Date").or(() -> game.tag("UTCDate")).orElse("");
        int year = date.matches("[12]\\d{3}.*") ? Integer.parseInt(date.substring(0, 4)) : 2000;
        return switch (kind) {
            case "a player" -> "&white=" + URLEncoder.encode(game.tag("White").orElseThrow(), UTF_8);
            case "ratings and dates" -> "&elo=" + Math.max(1, rating - 300) + "..&date=" + (year - 5) + "..";
            default -> "";
        };
    }

    private double millis(URI site, Click click) {
        String query = "?fen=" + URLEncoder.encode(click.position.value(), UTF_8) + click.filters;
        long start = System.nanoTime();
        var explorer = CompletableFuture.runAsync(() -> read(site, "explore" + query), secondConnection);
        read(site, "games" + query + click.order);
        explorer.join();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The client shares the server's cores. Java's HttpClient, while it is being compiled, would add 4 ms to a click. */
    private static void read(URI site, String route) {
        try (InputStream answer =
                site.resolve("api/collection/" + route).toURL().openStream()) {
            answer.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
