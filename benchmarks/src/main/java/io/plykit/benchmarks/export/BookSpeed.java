package io.plykit.benchmarks.export;

import io.plykit.benchmarks.Bench;
import java.io.IOException;

/**
 * {@code plykit book} beside {@code polyglot make-book}, as whole commands, at a depth of 20 plies. They get the training
 * games that are readable, start from the usual position and have no null move, since polyglot stops at any other.
 */
public final class BookSpeed {
    private static final String BOOK = "JAVA_OPTS=-Xmx512m plykit book -f -o own.bin --depth 20 --min-games 3 \"$@\"";

    private BookSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.join("all.pgn", 1, ".*");
            bench.run("plykit find all.pgn --plies 1.. --not-tag 'FEN~.' --not-where 'played(\"--\")' -o games.pgn");
            // When polyglot stops at a game, its status is 0 all the same.
            double rival = bench.seconds(
                    "polyglot make-book -pgn games.pgn -bin rival.bin -max-ply 20 -min-game 3 && test -s rival.bin");
            bench.run("plykit pack games.pgn -o games.plyz --level indexed");

            Bench.row("program | seconds | times as fast | entries");
            Bench.row("--- | ---: | ---: | ---:");
            Bench.row("`polyglot make-book`, from PGN | %.2f | 1 | %,d", rival, bench.size("rival.bin") / 16);
            for (String arguments : new String[] {"games.plyz", "games.plyz -T 1", "games.pgn"}) {
                double[] seconds = new double[3];
                for (int run = 0; run < seconds.length; run++) {
                    seconds[run] = bench.seconds(BOOK, (Object[]) arguments.split(" ", -1));
                }
                double own = Bench.median(seconds);
                Bench.row("`book %s` | %.2f | %.1f | %,d", arguments, own, rival / own, bench.size("own.bin") / 16);
            }
        }
    }
}
