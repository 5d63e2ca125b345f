package io.plykit.benchmarks.indexed;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The indexed level beside Scid and zstd, on all the training games: {@code benchmarks/run indexed.IndexedSpeeds}. */
public final class IndexedSpeeds {
    private record Question(String filter, String value, String inScid) {
        String flags() {
            return "--" + filter + " '" + value + "'";
        }
    }

    /** Something that takes time, and says how many seconds. */
    private interface Timed {
        double seconds() throws IOException, InterruptedException;
    }

    private static final String PLYKIT = "JAVA_OPTS=-Xmx512m plykit ";
    private static final String GREP = "zstd -dc all.zst | grep -c Carlsen";
    private static final String ANY = "0 9,0 9,0 9,0 9,0 8";
    private static final String FEN = "5rk1/ppp3pp/2b1n3/4P3/6B1/P3Q1P1/1PP2r1P/2KR3R b";
    private static final Question PLAYER = new Question("player", "Carlsen", Scid.header("-player Carlsen"));
    private static final Question OPENING = new Question(
            "moves",
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
            Scid.position("rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"));
    private static final Question PIECES =
            new Question("pieces", "Bh7 kh8", Scid.material(ANY, ANY, "-pattern {1 wb h 7} -pattern {1 bk h 8}"));
    private static final List<Question> QUESTIONS = List.of(
            PLAYER,
            new Question("elo", "2600..", Scid.header("-welo {2600 4000} -belo {2600 4000}")),
            OPENING,
            new Question("fen", FEN, Scid.position(FEN + " - - 0 1")),
            new Question("material", "KRBvKR", Scid.material("0 0,1 1,1 1,0 0,0 0", "0 0,1 1,0 0,0 0,0 0", "")),
            new Question("material", "KRP*vKRP*", Scid.material("0 0,1 1,0 0,0 0,0 8", "0 0,1 1,0 0,0 0,0 8", "")),
            PIECES);

    private final Bench bench;
    private final Scid scid;

    private IndexedSpeeds(Bench bench) {
        this.bench = bench;
        this.scid = new Scid(bench, "scid");
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            var speeds = new IndexedSpeeds(bench);
            speeds.wholeProcesses(bench.join("all.pgn", 1, ".*"));
            speeds.runningProcesses();
            speeds.tenTimesTheGames();
        }
    }

    private void wholeProcesses(Path pgn) throws IOException, InterruptedException {
        bench.run("zstd -q -3 all.pgn -o all.zst && plykit --version");
        Bench.row("whole process | plykit | rival | its time | ratio");
        race("`pack`", 3, plykit("pack all.pgn -f -o all.plyz --level indexed"), "Scid", () -> scid.importGames(pgn));
        bench.run("plykit verify all.plyz --against all.pgn");
        race("`unpack`", 5, plykit("unpack all.plyz -o - >/dev/null"), "zstd", shell("zstd -dc all.zst >/dev/null"));
        race("`find --count --player`", 5, count("all.plyz", PLAYER), "zstd and grep", shell(GREP));
        race("`find --count --moves`", 5, count("all.plyz", OPENING), "zstd and grep", shell(GREP));
        race("`explore`", 5, plykit("explore all.plyz"), "zstd and grep", shell(GREP));
        race("`explore --moves`", 5, plykit("explore all.plyz --moves 'e4 c5'"), "zstd and grep", shell(GREP));
        race("`find --count --pieces`", 3, count("all.plyz", PIECES), "Scid", () -> scid.searchOnce(PIECES.inScid));
        long size = bench.size("all.plyz");
        Bench.row("bytes | %,d | Scid | %,d | %.2f", size, scid.size(), (double) size / (double) scid.size());
    }

    private Timed shell(String command) {
        return () -> bench.seconds(command);
    }

    private Timed plykit(String arguments) {
        return shell(PLYKIT + arguments);
    }

    private Timed count(String archive, Question question) {
        return plykit("find --count " + archive + " " + question.flags());
    }

    /** The two take turns, so that a busy spell on the machine slows both. */
    private static void race(String what, int rounds, Timed ours, String rival, Timed theirs)
            throws IOException, InterruptedException {
        double[][] seconds = new double[2][rounds];
        for (int round = 0; round < rounds; round++) {
            seconds[0][round] = ours.seconds();
            seconds[1][round] = theirs.seconds();
        }
        double first = Bench.median(seconds[0]);
        double second = Bench.median(seconds[1]);
        Bench.row("%s | %.2f s | %s | %.2f s | %.2f", what, first, rival, second, first / second);
    }

    private void runningProcesses() throws IOException, InterruptedException {
        Bench.row("in a running process | games | plykit | Scid's games | Scid");
        try (GameSource games = GameSource.open(bench.folder.resolve("all.plyz"))) {
            for (Question question : QUESTIONS) {
                double[] millis = new double[question.equals(PIECES) ? 3 : 21];
                long found = 0;
                for (int round = 0; round < millis.length; round++) {
                    long start = System.nanoTime();
                    found = Search.in(games).count(Query.all().with(question.filter, question.value));
                    millis[round] = (System.nanoTime() - start) / 1e6;
                }
                Scid.Answer rival = scid.search(question.inScid, 3);
                Bench.row(
                        "`%s` | %,d | %.0f ms | %,d | %.0f ms",
                        question.flags(), found, Bench.median(millis), rival.games(), rival.millis());
            }
        }
    }

    private void tenTimesTheGames() throws IOException, InterruptedException {
        Bench.row("ten times the games | time | against | its time | ratio");
        String tenTimes = "all.pgn ".repeat(10);
        race(
                "`pack`",
                1,
                plykit("pack " + tenTimes + "-o ten.plyz --level indexed"),
                "once",
                plykit("pack all.pgn -f -o all.plyz --level indexed"));
        for (Question question : List.of(PLAYER, OPENING, PIECES)) {
            race(
                    "`--" + question.filter + "`",
                    question.equals(PIECES) ? 1 : 3,
                    count("ten.plyz", question),
                    "once",
                    count("all.plyz", question));
        }
        race(
                "`chess show` of one game",
                5,
                plykit("chess show ten.plyz --game 5642000 --fen"),
                "once",
                plykit("chess show all.plyz --game 501002 --fen"));
    }
}
