package io.plykit.benchmarks.search;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.Duplicates;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Searches of PGN and of a {@code fast} archive, as whole processes: {@code benchmarks/run search.SearchSpeeds}. A second
 * argument, after the folder of games, is a pattern for the training files to use in place of all.
 */
public final class SearchSpeeds {
    private static final String PLYKIT = "JAVA_OPTS=-Xmx512m plykit ";
    private static final String QUIET = " 2>/dev/null";

    /** One of each kind that does the most work: on every ply, on every comment, on every game, and in two steps. */
    private static final List<String> SEARCHES_OF_FAST = List.of(
            "find all.plyz --count --pieces 'Bh7 kh8' --either-color",
            "find all.plyz --count --not-has evals --unique",
            "find all.plyz --sort newest --limit 1000");

    private SearchSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            Path pgn = bench.join("all.pgn", 1, args.length > 1 ? args[1] : ".*");
            bench.run("zstd -q -3 all.pgn -o all.zst && echo '2 rb r' >ending && plykit pack all.pgn -o all.plyz");
            Bench.row("search | plykit | rival | its time | ratio");
            race(bench, "find all.pgn --count --player Carlsen", 5, "zstd -dc all.zst | grep -c Carlsen || true", 5);
            race(
                    bench,
                    "find all.pgn --count --material KRBvKR --either-color",
                    3,
                    "pgn-extract -s -zending all.pgn",
                    1);
            double unpack = bench.seconds(PLYKIT + "unpack all.plyz -o - >/dev/null");
            for (String search : SEARCHES_OF_FAST) {
                row(search, bench.seconds(PLYKIT + search + " >/dev/null" + QUIET), "unpack all.plyz -o -", unpack);
            }
            heapOfUnique(pgn);
        }
    }

    /** The two take turns, so that a busy spell on the machine slows both. */
    private static void race(Bench bench, String ours, int ourRounds, String rival, int rivalRounds)
            throws IOException, InterruptedException {
        double[] ourTimes = new double[ourRounds];
        double[] rivalTimes = new double[rivalRounds];
        for (int round = 0; round < ourRounds; round++) {
            ourTimes[round] = bench.seconds(PLYKIT + ours + " >/dev/null" + QUIET);
            if (round < rivalRounds) {
                // GNU grep stops at the first match when it writes to /dev/null.
                rivalTimes[round] = bench.seconds(rival.contains("grep") ? rival : rival + " >/dev/null" + QUIET);
            }
        }
        row(ours, Bench.median(ourTimes), rival, Bench.median(rivalTimes));
    }

    private static void row(String ours, double time, String rival, double rivalTime) {
        String shown = rival.replace(" || true", "").replace("|", "\\|");
        Bench.row("`%s` | %.2f s | `%s` | %.2f s | %.2f", ours, time, shown, rivalTime, time / rivalTime);
    }

    /** What the heap holds with the memory of the games seen, less what it holds without. */
    private static void heapOfUnique(Path pgn) throws IOException {
        var held = new ArrayList<>(List.of(new Duplicates()));
        long games;
        try (InputStream in = Files.newInputStream(pgn)) {
            games = new Packer()
                    .withLevel(Level.INDEXED)
                    .withSieve(held.get(0).sieve())
                    .pack(in, OutputStream.nullOutputStream())
                    .games();
        }
        long dropped = held.get(0).dropped();
        long with = usedHeap();
        held.clear();
        long bytes = with - usedHeap();
        Bench.row(
                "`--unique` | %,d games kept | %,d dropped | %.1f bytes of heap a game |",
                games, dropped, (double) bytes / games);
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
