package io.plykit.benchmarks;

import java.io.IOException;
import java.nio.file.Path;

/** Each dev file at every level, beside zstd and zpaq, checked to come back: {@code benchmarks/run ArchiveSizes}. */
public final class ArchiveSizes {
    private static final String PACK_AT_EVERY_LEVEL = """
            for level in fast best indexed; do
              plykit pack x -o $level --level $level && plykit verify $level --against x || exit
            done""";

    private ArchiveSizes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Bench.row("file | PGN | `zstd -19` | `zpaq -m5` | `fast` | of zpaq | `best` | of zpaq | `indexed` | of zpaq");
        try (var bench = new Bench(args)) {
            for (String name : Bench.DEV_FILES) {
                measure(bench, name, bench.dev(name));
            }
            measure(bench, "puzzles", bench.dev("../../pgn-reports/puzzles-with-move-number-zero"));
        }
    }

    private static void measure(Bench bench, String name, Path pgn) throws IOException, InterruptedException {
        bench.run("rm -f ./* && cp \"$1\" x && zstd -q -19 x && zpaq add x.zpaq x -m5", pgn);
        bench.run(PACK_AT_EVERY_LEVEL);
        double zpaq = (double) bench.size("x.zpaq");
        Bench.row(
                "%s | %,d | %,d | %,.0f | %,d | %.3f | %,d | %.3f | %,d | %.3f",
                name,
                bench.size("x"),
                bench.size("x.zst"),
                zpaq,
                bench.size("fast"),
                bench.size("fast") / zpaq,
                bench.size("best"),
                bench.size("best") / zpaq,
                bench.size("indexed"),
                bench.size("indexed") / zpaq);
    }
}
