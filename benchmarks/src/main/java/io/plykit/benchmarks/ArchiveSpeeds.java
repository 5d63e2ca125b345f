package io.plykit.benchmarks;

import java.io.IOException;
import java.nio.file.Path;

/** The {@code fast} level beside pgn-extract, as whole processes: {@code benchmarks/run ArchiveSpeeds}. */
public final class ArchiveSpeeds {
    private ArchiveSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Bench.row("file | MB | `pgn-extract -s` | `pack` | `unpack` | `pack -T 1` | `unpack -T 1`");
        try (var bench = new Bench(args)) {
            bench.run("plykit --version");
            race(bench, bench.join("plain", 1, "online-0[12]"));
            race(bench, bench.join("clocked", 10, "online-(03|clocks-0[12])"));
        }
    }

    private static void race(Bench bench, Path file) throws IOException, InterruptedException {
        String pack = "rm -f a && plykit pack \"$1\" -o a -T $2";
        String unpack = "plykit unpack a -o out$1 -T $1";
        Bench.row(
                "%s | %.1f | %.1f s | %.1f s | %.1f s | %.1f s | %.1f s",
                file.getFileName(),
                bench.size(file.toString()) / 1e6,
                bench.seconds("pgn-extract -s \"$1\" -o out 2>/dev/null", file),
                bench.seconds(pack, file, 0),
                bench.seconds(unpack, 0),
                bench.seconds(pack, file, 1),
                bench.seconds(unpack, 1));
        bench.run("cmp \"$1\" out0 && cmp \"$1\" out1 && rm out*", file);
    }
}
