package io.plykit.server.browse;

import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.scan.Scan;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Searches an indexed collection while the web server starts, on a core that would be idle. Until Java has compiled
 * the search, it takes several times as long, and the first moves on the board would wait for that.
 */
final class WarmUp {
    private static final Duration LONGEST = Duration.ofMillis(1500);

    /** An archive settles the first from its tree of openings, and must play moves for the second. */
    private static final List<String> LINES = List.of("b3", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h3 e5", "g3 g6");

    private WarmUp() {}

    static void start(GameCollection collection) {
        var thread = new Thread(
                () -> {
                    try {
                        collection.read(snapshot -> snapshot.isIndexed() && search(snapshot));
                    } catch (IOException | InterruptedException | CancellationException | Refusal e) {
                        // The time is up, or there is a fault that the first real search will report.
                    }
                },
                "plykit warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static boolean search(Snapshot snapshot) throws IOException {
        Instant deadline = Instant.now().plus(LONGEST);
        List<OpenFile> first = snapshot.files.subList(0, 1);
        Scan scan = new Scan(List.of(first.get(0).source))
                .threads(1)
                .cancelWhen(() -> Instant.now().isAfter(deadline));
        Reply.toJson(GameJson.whole(1, snapshot, scan));
        scan.batchesFrom(snapshot.batches.of(first));
        for (String line : LINES) {
            Criteria criteria = Criteria.NONE.with("moves", line);
            Reply.toJson(new Overview(criteria, new Explorer(criteria), scan).counts.toJson());
        }
        return true;
    }
}
