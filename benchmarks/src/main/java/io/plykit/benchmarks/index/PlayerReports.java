package io.plykit.benchmarks.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.benchmarks.Bench;
import io.plykit.benchmarks.browse.BrowseTimes;
import io.plykit.benchmarks.indexed.Scid;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Times a player's whole report in {@code plykit browse} beside Scid's one search for that player. The players are those
 * of random games, so busy ones come up most. None is asked for twice, so no answer comes from the cache.
 */
final class PlayerReports {
    private static final int WARM_UP_REPORTS = 30;
    private static final int REPORTS = 51;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    void measure(Path archive, Scid scid) throws IOException, InterruptedException {
        List<Questions.Question> players;
        try (GameSource source = GameSource.open(archive)) {
            players = new Questions(Search.in(source), IndexSpeeds.SEED).draw("player", WARM_UP_REPORTS + REPORTS);
        }
        double[] ours;
        Process server = BrowseTimes.start(archive);
        try {
            URI site = BrowseTimes.addressOf(server);
            ours = players.stream()
                    .mapToDouble(player -> millis(site, player.value()))
                    .toArray();
        } finally {
            server.destroy();
            server.waitFor();
        }
        double[] theirs =
                scid
                        .searchEach(players.stream()
                                .skip(WARM_UP_REPORTS)
                                .map(Questions.Question::inScid)
                                .toList())
                        .stream()
                        .mapToDouble(Scid.Answer::millis)
                        .toArray();
        IndexSpeeds.report("a player's report", Arrays.copyOfRange(ours, WARM_UP_REPORTS, ours.length), theirs);
        Bench.row("the server's first report | 1 | %,.1f ms | | | | |", ours[0]);
    }

    /** The page asks for the name's spellings at the same time. */
    private double millis(URI site, String player) {
        String name = URLEncoder.encode(player, UTF_8);
        long start = System.nanoTime();
        CompletableFuture<String> spellings =
                BrowseTimes.get(http, site.resolve("api/collection/spellings?text=" + name));
        String report = BrowseTimes.get(http, site.resolve("api/collection/report?player=" + name))
                .join();
        spellings.join();
        if (!report.contains("\"wins\"")) {
            throw new IllegalStateException("the report on " + player + " is empty");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
