package io.plykit.chess.search.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.PgnTextReader;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.explore.PositionCounts;
import io.plykit.chess.search.explore.Score;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Flag;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The searches of {@code searches.tsv}, which python-chess answered, on PGN and on every level. */
class KnownAnswersTest {
    private static final Path DATA = Path.of(System.getProperty("plykit.shared"), "data");
    private static final Pattern SHELL_WORD = Pattern.compile("'([^']*)'|(\\S+)");

    @TempDir
    static Path folder;

    @TestFactory
    Stream<DynamicTest> everyFormatGivesTheKnownAnswers() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "the shared games are not at " + DATA);
        List<String[]> rows = Files.readAllLines(DATA.resolve("searches.tsv")).stream()
                .map(line -> line.split("\t"))
                .toList();
        assertThat(rows).isNotEmpty();
        var tests = new ArrayList<DynamicTest>();
        for (String file : rows.stream().map(row -> row[0]).distinct().toList()) {
            List<String[]> ofFile =
                    rows.stream().filter(row -> row[0].equals(file)).toList();
            Path pgn = DATA.resolve("games/dev").resolve(file);
            tests.add(dynamicTest(file, () -> check(pgn, ofFile)));
            for (Level level : Level.values()) {
                tests.add(dynamicTest(file + " at " + level, () -> check(pack(pgn, level), ofFile)));
            }
        }
        return tests.stream();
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
        try (GameSource source = GameSource.open(file)) {
            boolean isModelled = source.level()
                    .filter(List.of(Level.FAST, Level.BEST)::contains)
                    .isPresent();
            List<Sources.Source> sources = List.of(isModelled ? decodedOnce(source) : Sources.Source.of(source));
            for (String[] row : rows) {
                check(new Scan(new Sources(sources)), row);
                if (!isModelled) {
                    check(new Scan(new Sources(sources)).withoutShortcuts(), row);
                }
            }
        }
    }

    /** A modelled block is searched as its decoded text, and decoding it again for each row would take minutes. */
    private static Sources.Source decodedOnce(GameSource source) throws IOException {
        var decoded = new ArrayList<Split>();
        Splits.Work<Split> decode = split -> new Split.OfText(split.text(), split.gamesBefore(), split.linesBefore());
        OpenedSource.of(source)
                .splits()
                .map(Runtime.getRuntime().availableProcessors(), decode)
                .forEach(decoded::add);
        return new Sources.Source(source.name(), true, () -> {
            Iterator<Split> rest = decoded.iterator();
            return Splits.of(PgnTextReader.of(source.name(), InputStream.nullInputStream()))
                    .derive(() -> rest.hasNext() ? rest.next() : null);
        });
    }

    private static void check(Scan scan, String[] row) throws IOException {
        var results = new ArrayList<String>();
        long games;
        if (row[1].equals("explore")) {
            PositionCounts counts = new Explorer(criteria(row[2])).moves(scan).value();
            games = counts.score().games();
            counts.moves().forEach(move -> results.add(move.san() + ":" + numbers(move.score())));
        } else {
            Scan.Work<List<String>> describe = matches -> IntStream.range(0, matches.size())
                    .mapToObj(match -> matches.number(match) + (matches.ply(match) < 0 ? "" : ":" + matches.ply(match)))
                    .toList();
            games = scan.run(criteria(row[2]), describe, results::addAll).matches();
            assertThat(results).hasSize((int) games);
        }
        assertThat(games + " " + String.join(" ", results.subList(0, Math.min(3, results.size()))))
                .as(row[1] + " " + row[2])
                .isEqualTo(row[3] + " " + row[4]);
    }

    private static String numbers(Score score) {
        return score.games() + ":" + score.white() + ":" + score.draws() + ":" + score.black();
    }

    private static Criteria criteria(String arguments) {
        Iterator<String> words = SHELL_WORD
                .matcher(arguments)
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .iterator();
        Criteria criteria = Criteria.NONE;
        while (words.hasNext()) {
            String name = words.next().substring("--".length());
            criteria = criteria.with(name, Flag.named(name).isSwitch() ? "" : words.next());
        }
        return criteria;
    }
}
