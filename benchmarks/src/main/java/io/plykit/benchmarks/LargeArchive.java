package io.plykit.benchmarks;

import java.io.IOException;

/** All training games as one stream in a 512 MB heap, then seeks and an append: {@code benchmarks/run LargeArchive}. */
public final class LargeArchive {
    private static final String SMALL_HEAP = "export JAVA_OPTS=-Xmx512m; ";

    private LargeArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.join("all", 1, ".*");
            bench.join("part", 1, "otb-0[12]");
            for (String name : new String[] {"part", "all"}) {
                Bench.Timed packed = bench.run(SMALL_HEAP + "plykit pack - < $1 > $1.plyz", name);
                Bench.row(
                        "pack | %.1f s | %s", packed.seconds(), packed.output().strip());
            }
            Bench.row("unpack | %.1f s", bench.seconds(SMALL_HEAP + "plykit unpack - < all.plyz | cmp - all"));
            for (long game : new long[] {1, 250_000, 500_000, -1}) {
                Bench.row(
                        "show game %d | %.2f s",
                        game, bench.seconds("plykit chess show all.plyz --game $1 --ply 10 --fen", game));
            }
            for (String name : new String[] {"part", "all"}) {
                double seconds = bench.seconds(
                        "plykit pack \"$1\" -o $2.plyz --append", Bench.ROOT.resolve("examples/classics.pgn"), name);
                Bench.row("append six games to %s | %.2f s", name, seconds);
            }
        }
    }
}
