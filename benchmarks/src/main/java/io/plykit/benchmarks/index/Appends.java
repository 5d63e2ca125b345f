package io.plykit.benchmarks.index;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.chess.search.Search;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times appends to a copy of an archive and its index, and searches after many of them. */
final class Appends {
    private static final int WEEKS = 100;
    private static final int GAMES_IN_A_WEEK = 5000;
    private static final String COPY = "cp $1.plyz copy.plyz && cp $1.plyz.idx copy.plyz.idx";

    private final Bench bench;
    private final String name;

    Appends(Bench bench, String name) {
        this.bench = bench;
        this.name = name;
    }

    /** A week is real games that neither archive has, and a tenth of it games that the training games have. */
    private void writeWeek() throws IOException, InterruptedException {
        bench.run(
                "plykit find \"$1\" --limit 4500 > week.pgn && plykit find train.plyz --games 300001-300500 >> week.pgn",
                bench.dev("otb"));
    }

    void oneWeekWithoutDuplicates() throws IOException, InterruptedException {
        writeWeek();
        double[][] millis = new double[2][3];
        for (int round = 0; round < millis[0].length; round++) {
            for (int base = 0; base < 2; base++) {
                bench.run(COPY, base == 0 ? name : "train");
                millis[base][round] =
                        1000 * bench.seconds(IndexSpeeds.PLYKIT + "pack week.pgn -o copy.plyz --append --unique");
            }
        }
        IndexSpeeds.report("`pack --append --unique`, against the same on the training games", millis[0], millis[1]);
    }

    void aHundredWeeks() throws IOException, InterruptedException {
        bench.run(COPY, name);
        Path copy = bench.folder.resolve("copy.plyz");
        try (var reader = new PgnReader(Files.newInputStream(bench.folder.resolve("train.pgn")))) {
            for (int week = 0; week < WEEKS; week++) {
                var games = new ByteArrayOutputStream();
                for (int game = 0; game < GAMES_IN_A_WEEK && reader.next(); game++) {
                    games.writeBytes(reader.text());
                }
                new Packer().append(new ByteArrayInputStream(games.toByteArray()), copy);
            }
        }
        bench.run("sync");
        try (GameSource before = GameSource.open(bench.folder.resolve(name + ".plyz"));
                GameSource after = GameSource.open(copy)) {
            Search[] searches = {Search.in(after), Search.in(before)};
            for (String kind : Questions.KINDS.subList(0, Questions.KINDS.indexOf("pieces"))) {
                List<Questions.Question> questions = new Questions(searches[1], IndexSpeeds.SEED).draw(kind, 41);
                // The two take turns, and the first round only warms Java up.
                double[][] millis = new double[2][questions.size()];
                for (int turn = 0; turn < 4 * questions.size(); turn++) {
                    int question = turn / 2 % questions.size();
                    int side = (turn + question) % 2;
                    millis[side][question] = IndexSpeeds.millis(searches[side], List.of(questions.get(question)))[0];
                }
                IndexSpeeds.report(kind + ", after a hundred appends against before", millis[0], millis[1]);
            }
        }
        Bench.row("bytes after them | | %,d + %,d | | | | |", bench.size("copy.plyz"), bench.size("copy.plyz.idx"));
    }
}
