package io.plykit.benchmarks;

import java.io.IOException;

/** Each dev file under both levels, zstd and zpaq, checked to come back: {@code benchmarks/run ArchiveSizes}. */
public final class ArchiveSizes {
    private ArchiveSizes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Bench.row("file | PGN | `zstd -19` | `zpaq -m5` | `fast` | of zpaq | `best` | of zpaq");
        try (var bench = new Bench(args)) {
            for (String name : Bench.DEV_FILES) {
                bench.run("rm -f ./* && cp \"$1\" x && zstd -q -19 x && zpaq add x.zpaq x -m5", bench.dev(name));
                bench.run(
                        "for l in fast best; do plykit pack x -o $l --level $l && plykit verify $l --against x || exit; done");
                double zpaq = (double) bench.size("x.zpaq");
                Bench.row(
                        "%s | %,d | %,d | %,.0f | %,d | %.3f | %,d | %.3f",
                        name,
                        bench.size("x"),
                        bench.size("x.zst"),
                        zpaq,
                        bench.size("fast"),
                        bench.size("fast") / zpaq,
                        bench.size("best"),
                        bench.size("best") / zpaq);
            }
        }
    }
}
