package io.plykit.benchmarks.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.filter.FilterException;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Any text is either refused with a place inside it, or is an expression that a game and its twin disagree on. */
public final class WhereFuzzing {
    private static final byte[] GAME = """
            [TimeControl "60+1"]

            1. e4 {[%eval 0.3] [%clk 0:01:00]} d5 {[%clk 0:00:59]} (1... e5 2. Qh5 Ke7 3. Qxe5#) 2. e5 {[%clk 0:00:50]} f5
            3. exf6 -- 4. fxg7 Nc6 5. gxh8=N Be6 6. Be2 Qd7 7. Nf3 O-O-O 8. O-O *
            """.getBytes(UTF_8);

    private WhereFuzzing() {}

    public static void check(byte[] bytes) throws IOException {
        String text = new String(bytes, UTF_8);
        try {
            if (count("where", text) + count("not-where", text) != 1) {
                throw new AssertionError("the twin agrees with the filter");
            }
        } catch (FilterException refused) {
            if (refused.offset().orElseThrow() > text.length()) {
                throw new AssertionError("the fault lies outside the text", refused);
            }
        }
    }

    private static long count(String filter, String text) throws IOException {
        Query query = Query.all().with(filter, text).with("variations").with("either-color");
        return Search.in(GameSource.of("game", new ByteArrayInputStream(GAME)))
                .withThreads(1)
                .count(query);
    }
}
