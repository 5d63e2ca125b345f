package io.plykit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * Both levels and the general compressors on the three headline dev files joined. It draws the README's chart, and
 * checks that the JIT's vectorising changes the time of {@code best} but not its bytes: {@code benchmarks/run
 * SizeAgainstSpeed}.
 */
public final class SizeAgainstSpeed {
    private SizeAgainstSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        var points = new ArrayList<Chart.Point>();
        Bench.row("program | bytes | pack | unpack");
        try (var bench = new Bench(args)) {
            bench.run(
                    "cat \"$@\" > x && plykit --version",
                    Bench.DEV_FILES.stream().limit(3).map(bench::dev).toArray());
            for (List<String> rival : List.of(
                    List.of("gzip -9", "gzip -9 < x > a", "gzip -d < a > y"),
                    List.of("zstd -19", "zstd -19 < x > a", "zstd -d < a > y"),
                    List.of("bzip2 -9", "bzip2 -9 < x > a", "bzip2 -d < a > y"),
                    List.of("zpaq -m5", "zpaq add z.zpaq x -m5 && cp z.zpaq a", "zpaq extract z.zpaq x -to y"),
                    List.of("plykit fast", "plykit pack x -o a", "plykit unpack a -o y"),
                    List.of("plykit best", "plykit pack x -o a --level best", "plykit unpack a -o y"))) {
                double packing = median(bench, "rm -f a z.zpaq && " + rival.get(1));
                Bench.row(
                        "%s | %,d | %.1f s | %.1f s",
                        rival.get(0), bench.size("a"), packing, median(bench, "rm -f y && " + rival.get(2)));
                bench.run("cmp x y");
                points.add(new Chart.Point(
                        rival.get(0), bench.size("x") / 1e6 / packing, 100.0 * bench.size("a") / bench.size("x")));
            }
            compareWithoutSimd(bench);
            Files.writeString(
                    Bench.ROOT.resolve("docs/images/size-against-speed.svg"), Chart.draw(points, bench.size("x")));
        }
    }

    /** Of three runs, unless one is so long that it evens out the machine's noise by itself. */
    private static double median(Bench bench, String command) throws IOException, InterruptedException {
        double first = bench.seconds(command);
        return first > 20 ? first : Bench.median(first, bench.seconds(command), bench.seconds(command));
    }

    private static void compareWithoutSimd(Bench bench) throws IOException, InterruptedException {
        String encode = "JAVA_OPTS=-XX:$1UseSuperWord plykit chess encode \"$2\" --codec best > codes$1";
        for (String sign : List.of("+", "-")) {
            Bench.row(
                    "`chess encode --codec best` of otb, `-XX:%sUseSuperWord` | %.1f s",
                    sign, bench.seconds(encode, sign, bench.dev("otb")));
        }
        bench.run("cmp codes+ codes-");
    }
}
