package io.plykit.benchmarks.index;

import io.plykit.benchmarks.Bench;
import io.plykit.benchmarks.indexed.Scid;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The index beside Scid: {@code JDK_JAVA_OPTIONS=-Xmx512m benchmarks/run index.IndexSpeeds FOLDER train|synthetic
 * [PART...]}. The folder keeps the games and both programs' files between runs. Without a part it runs them all, which
 * on the ten million synthetic games takes half an hour and 13 GB of disk. The property {@code seed} draws other values.
 */
public final class IndexSpeeds {
    static final String PLYKIT = "JAVA_OPTS=-Xmx512m plykit ";
    static final long SEED = Long.getLong("seed", 1);

    private static final int SYNTHETIC_GAMES = 10_000_000;
    private static final int WARM_UP_SEARCHES = 30;

    private final Bench bench;
    private final String name;
    private final Path archive;
    private final Scid scid;

    private IndexSpeeds(Bench bench, String name) {
        this.bench = bench;
        this.name = name;
        archive = bench.folder.resolve(name + ".plyz");
        scid = new Scid(bench, name);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        var parts = new ArrayList<>(List.of(args).subList(2, args.length));
        if (parts.isEmpty()) {
            parts.addAll(List.of("pack", "size"));
            parts.addAll(Questions.KINDS);
            parts.addAll(List.of("process", "browse", "report", "append", "weeks"));
        }
        try (Bench bench = Bench.in(Path.of(args[0]))) {
            var speeds = new IndexSpeeds(bench, args[1]);
            Bench.row("on %s | times | plykit: median | worst | Scid: median | worst | ratio: median | worst", args[1]);
            for (String part : parts) {
                speeds.run(part);
            }
        }
    }

    private void run(String part) throws IOException, InterruptedException {
        switch (part) {
            case "pack" -> pack();
            case "size" -> size();
            case "process" -> wholeProcesses();
            case "browse" -> new BrowseClicks(archive, scid).measure();
            case "report" -> new PlayerReports().measure(archive, scid);
            case "append" -> new Appends(bench, name).oneWeekWithoutDuplicates();
            case "weeks" -> new Appends(bench, name).aHundredWeeks();
            default -> searches(part);
        }
    }

    private void pack() throws IOException, InterruptedException {
        Path pgn = bench.folder.resolve(name + ".pgn");
        if (Files.notExists(bench.folder.resolve("train.pgn"))) {
            bench.join("train.pgn", 1, ".*");
        }
        if (Files.notExists(pgn)) {
            // The generator needs a larger heap than the searches may have.
            bench.run(
                    "java -Xmx3g -cp \"$1\" $2 train.pgn $3 \"$4\"",
                    System.getProperty("java.class.path"),
                    SyntheticGames.class.getName(),
                    SYNTHETIC_GAMES,
                    pgn);
        }
        double ours = bench.seconds("rm -f $1.plyz $1.plyz.idx; " + PLYKIT + "pack $1.pgn -o $1.plyz --index", name);
        report("`pack --index`", new double[] {1000 * ours}, new double[] {1000 * scid.importGames(pgn)});
    }

    private void size() throws IOException {
        long archiveBytes = bench.size(name + ".plyz");
        long indexBytes = bench.size(name + ".plyz.idx");
        double ratio = (double) (archiveBytes + indexBytes) / (double) scid.size();
        Bench.row("bytes | | %,d + %,d | | %,d | | %.3f |", archiveBytes, indexBytes, scid.size(), ratio);
    }

    /** The search has no cache, and each value is asked once, after other values have warmed Java up. */
    private void searches(String kind) throws IOException, InterruptedException {
        boolean isSlowInScid =
                !name.equals("train") && List.of("material", "pieces").contains(kind);
        int times = Integer.getInteger("times", isSlowInScid ? 9 : 51);
        try (GameSource source = GameSource.open(archive)) {
            Search search = Search.in(source);
            int warmUps = kind.equals("pieces") ? 2 : WARM_UP_SEARCHES;
            List<Questions.Question> drawn = new Questions(search, SEED).draw(kind, warmUps + times);
            List<Questions.Question> asked = drawn.subList(warmUps, drawn.size());
            millis(search, drawn.subList(0, warmUps));
            double[] ours = millis(search, asked);
            List<Scid.Answer> theirs = scid.searchEach(
                    asked.stream().map(Questions.Question::inScid).toList());
            for (int i = 0; Boolean.getBoolean("verbose") && i < times; i++) {
                Questions.Question question = asked.get(i);
                Bench.row(
                        "%s | %,d games | %.1f ms | %s",
                        question.value(), search.count(question.query()), ours[i], theirs.get(i));
            }
            report(kind, ours, theirs.stream().mapToDouble(Scid.Answer::millis).toArray());
        }
    }

    static double[] millis(Search search, List<Questions.Question> questions) throws IOException {
        double[] millis = new double[questions.size()];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            search.count(questions.get(i).query());
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        return millis;
    }

    private void wholeProcesses() throws IOException, InterruptedException {
        try (GameSource source = GameSource.open(archive)) {
            var questions = new Questions(Search.in(source), SEED);
            for (String kind : List.of("player", "rating", "opening", "position")) {
                race("find --count", kind, questions.draw(kind, 5));
            }
            for (String kind : List.of("opening", "position")) {
                race("explore", kind, questions.draw(kind, 5));
            }
        }
    }

    private void race(String command, String kind, List<Questions.Question> questions)
            throws IOException, InterruptedException {
        double[][] millis = new double[2][questions.size()];
        for (int i = 0; i < questions.size(); i++) {
            Questions.Question question = questions.get(i);
            millis[0][i] = 1000
                    * bench.seconds(
                            PLYKIT + command + " \"$1\" --$2 \"$3\"", archive, question.filter(), question.value());
            millis[1][i] = 1000 * scid.searchOnce(question.inScid());
        }
        report("`" + command + "`, " + kind + ", whole process", millis[0], millis[1]);
    }

    /** A ratio is of the two programs' times for one value. */
    static void report(String what, double[] ours, double[] theirs) {
        double[] ratios = new double[ours.length];
        Arrays.setAll(ratios, i -> ours[i] / theirs[i]);
        Bench.row(
                "%s | %d | %,.1f ms | %,.1f ms | %,.0f ms | %,.0f ms | %.3f | %.3f",
                what,
                ours.length,
                Bench.median(ours),
                worst(ours),
                Bench.median(theirs),
                worst(theirs),
                Bench.median(ratios),
                worst(ratios));
    }

    private static double worst(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }
}
