package io.plykit.benchmarks.indexed;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The training games packed at once, and in a hundred appends: {@code benchmarks/run indexed.WeeklyAppends}. */
public final class WeeklyAppends {
    private static final int WEEKS = 100;
    private static final int ROUNDS = 21;

    private WeeklyAppends() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            Path pgn = bench.join("all.pgn", 1, ".*");
            bench.run("plykit pack all.pgn -o once.plyz --level indexed");
            appendInWeeks(pgn, bench.folder.resolve("weekly.plyz"));
            Bench.row("what | packed at once | in %d appends", WEEKS);
            Bench.row("bytes | %,d | %,d", bench.size("once.plyz"), bench.size("weekly.plyz"));
            try (GameSource once = GameSource.open(bench.folder.resolve("once.plyz"));
                    GameSource weekly = GameSource.open(bench.folder.resolve("weekly.plyz"))) {
                for (var filter : List.of(Map.entry("player", "Carlsen"), Map.entry("moves", "e4 c5 Nf3 d6"))) {
                    double[][] millis = new double[2][ROUNDS];
                    for (int round = 0; round < ROUNDS; round++) {
                        millis[0][round] = millis(once, filter);
                        millis[1][round] = millis(weekly, filter);
                    }
                    Bench.row(
                            "`--%s` | %.0f ms | %.0f ms",
                            filter.getKey(), Bench.median(millis[0]), Bench.median(millis[1]));
                }
            }
        }
    }

    private static void appendInWeeks(Path pgn, Path archive) throws IOException {
        Packer packer = new Packer().withLevel(Level.INDEXED);
        long bytesInWeek = Files.size(pgn) / WEEKS;
        var week = new ByteArrayOutputStream();
        try (var reader = new PgnReader(Files.newInputStream(pgn))) {
            while (reader.next()) {
                if (week.size() >= bytesInWeek) {
                    packer.append(new ByteArrayInputStream(week.toByteArray()), archive);
                    week.reset();
                }
                week.writeBytes(reader.text());
            }
        }
        packer.append(new ByteArrayInputStream(week.toByteArray()), archive);
    }

    private static double millis(GameSource games, Map.Entry<String, String> filter) throws IOException {
        long start = System.nanoTime();
        Search.in(games).count(Query.all().with(filter.getKey(), filter.getValue()));
        return (System.nanoTime() - start) / 1e6;
    }
}
