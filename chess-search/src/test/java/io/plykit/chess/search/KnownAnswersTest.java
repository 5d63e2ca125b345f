package io.plykit.chess.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The searches of {@code searches.tsv} and {@code questions.tsv}, which python-chess answered, in every format. */
class KnownAnswersTest {
    private static final Path DATA = Path.of(System.getProperty("plykit.shared"), "data");

    /** The level that is slowest to pack gets only the smallest file. Its blocks are searched as those of fast are. */
    private static final String FILE_FOR_BEST = "annotated.pgn";

    @TempDir
    static Path folder;

    @TestFactory
    Stream<DynamicTest> everyFormatGivesTheKnownAnswers() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "the shared games are not at " + DATA);
        var rows = new ArrayList<String[]>();
        for (String table : List.of("searches.tsv", "questions.tsv")) {
            List<String> lines = Files.readAllLines(DATA.resolve(table));
            assertThat(lines).isNotEmpty();
            lines.forEach(line -> rows.add(line.split("\t")));
        }
        var tests = new ArrayList<DynamicTest>();
        for (String file : rows.stream().map(row -> row[0]).distinct().toList()) {
            List<String[]> ofFile =
                    rows.stream().filter(row -> row[0].equals(file)).toList();
            Path pgn = DATA.resolve("games/dev").resolve(file);
            tests.add(dynamicTest(file, () -> check(pgn, ofFile)));
            tests.add(dynamicTest(file + " with an index", () -> check(index(pgn), ofFile)));
            for (Level level : Level.values()) {
                if (level != Level.BEST || file.equals(FILE_FOR_BEST)) {
                    tests.add(dynamicTest(file + " at " + level, () -> check(pack(pgn, level), ofFile)));
                }
            }
        }
        return tests.stream();
    }

    private static Path index(Path pgn) throws IOException {
        Path archive = Files.move(pack(pgn, Level.INDEXED), folder.resolve(pgn.getFileName() + ".with-index.plyz"));
        new Indexer().update(archive);
        return archive;
    }

    private static Path pack(Path pgn, Level level) throws IOException {
        Path archive = folder.resolve(pgn.getFileName() + "." + level + ".plyz");
        try (InputStream in = Files.newInputStream(pgn);
                OutputStream out = Files.newOutputStream(archive)) {
            new Packer().withLevel(level).pack(in, out);
        }
        return archive;
    }

    private static void check(Path file, List<String[]> rows) throws IOException {
        try (GameCollection games = GameCollection.open(file)) {
            for (String[] row : rows) {
                check(games, row);
            }
        }
    }

    private static void check(Search search, String[] row) throws IOException {
        var results = new ArrayList<String>();
        Query query = Queries.typed(row[2]);
        long games;
        if (row[1].equals("explore")) {
            Exploration explored = search.explore(query);
            games = explored.games();
            explored.moves()
                    .forEach(move -> results.add("%s:%d:%d:%d:%d"
                            .formatted(move.san(), move.games(), move.whiteWins(), move.draws(), move.blackWins())));
        } else {
            games = search.list(query, match -> results.add(Queries.describe(match)), "White");
            assertThat(results).hasSize((int) games);
            assertThat(search.count(query)).isEqualTo(games);
        }
        assertThat(games + " " + String.join(" ", results.subList(0, Math.min(3, results.size()))))
                .as(row[1] + " " + row[2])
                .isEqualTo(row[3] + " " + row[4]);
    }
}
