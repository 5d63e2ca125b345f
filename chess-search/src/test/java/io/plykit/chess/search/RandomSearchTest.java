package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random searches of random games give what the plain way gives, in every format and on any number of threads. */
class RandomSearchTest {
    private static final int SEARCHES = 160;

    private static final Map<Level, GameSource> ARCHIVES = new EnumMap<>(Level.class);
    private static String text = "";
    private static GameSource pgn;
    private static List<NaiveGame> games;

    /** Each append begins a block, so that the archives have several batches. */
    @BeforeAll
    static void makeGames(@TempDir Path folder) throws IOException {
        var random = new RandomGames(1);
        for (int size : new int[] {150, 1, 64, 200, 130}) {
            String part = random.next(size);
            text += part;
            for (Level level : Level.values()) {
                var in = new ByteArrayInputStream(part.getBytes(UTF_8));
                new Packer().withLevel(level).append(in, folder.resolve(level + ".plyz"));
            }
        }
        for (Level level : Level.values()) {
            ARCHIVES.put(level, GameSource.open(folder.resolve(level + ".plyz")));
        }
        pgn = GameSource.open(Files.writeString(folder.resolve("games.pgn"), text));
        games = NaiveGame.readAll(text);
    }

    @AfterAll
    static void close() throws IOException {
        pgn.close();
        for (GameSource archive : ARCHIVES.values()) {
            archive.close();
        }
    }

    private static String describe(GameSummary match) {
        return match.number() + ":" + match.ply().orElse(-1);
    }

    /** The levels that must decode everything take so long that they get only some of the searches. */
    private static List<GameSource> sourcesFor(int seed) {
        var sources = new ArrayList<>(List.of(pgn));
        ARCHIVES.forEach((level, archive) -> {
            if (seed % (level == Level.BEST ? 81 : level == Level.FAST ? 12 : 1) == 0) {
                sources.add(archive);
            }
        });
        return sources;
    }

    @Test
    void findAgreesWithANaiveSearch() throws IOException {
        int withMatches = 0;
        for (int seed = 0; seed < SEARCHES; seed++) {
            var naive = new NaiveSearch(seed, games);
            List<String> expected = naive.answer();
            withMatches += expected.isEmpty() ? 0 : 1;
            for (GameSource source : sourcesFor(seed)) {
                var found = new ArrayList<String>();
                long matches = Search.in(source)
                        .withThreads(1 + seed % 5)
                        .list(Queries.of(naive.flags), match -> found.add(describe(match)));
                assertThat(found).as("%s in %s", naive.flags, source.name()).isEqualTo(expected);
                assertThat(matches).isEqualTo(expected.size());
            }
        }
        assertThat(withMatches).isGreaterThan(SEARCHES / 2);
    }

    @Test
    void pagesAndPipesGiveTheSameGames() throws IOException {
        for (int seed = 0; seed < SEARCHES; seed += 4) {
            var naive = new NaiveSearch(seed, games);
            List<String> expected = naive.answer();
            var sources = new ArrayList<>(sourcesFor(seed));
            sources.add(GameSource.of("pipe", new ByteArrayInputStream(text.getBytes(UTF_8))));
            for (GameSource source : sources) {
                Page page = Search.in(source).page(Queries.of(naive.flags), seed, 70);
                assertThat(page.games().stream().map(RandomSearchTest::describe))
                        .as("%s in %s", naive.flags, source.name())
                        .isEqualTo(expected.stream().skip(seed).limit(70).toList());
                assertThat(page.total()).isEqualTo(expected.size());
            }
        }
    }

    @Test
    void aSortOfManyGamesKeepsTheirTextAndNumbers() throws IOException {
        var found = new ArrayList<Match>();
        Search.in(pgn, ARCHIVES.get(Level.FAST)).forEach(Query.all().with("sort", "oldest"), found::add);
        assertThat(found).hasSize(2 * games.size());
        assertThat(found)
                .allSatisfy(match -> assertThat(new String(match.text(), UTF_8))
                        .isEqualTo(games.get((int) match.number() - 1).text()));
        assertThat(found.stream()
                        .map(match -> games.get((int) match.number() - 1).date().replaceFirst("^\\?", "9")))
                .isSortedAccordingTo((a, b) -> a.replace('?', '0').compareTo(b.replace('?', '0')));
    }

    @Test
    void theNotesAndTheSampleDoNotDependOnTheFormat() throws IOException {
        Query filtered =
                Query.all().with("player", "Muller").with("not-speed", "bullet").with("unique");
        for (Query query : List.of(
                filtered.with("limit", "60"), filtered.with("sample", "20").with("seed", "3"))) {
            var answers = new ArrayList<List<Object>>();
            for (GameSource source : sourcesFor(12)) {
                var answer = new ArrayList<Object>();
                Search.in(source).withNotes(answer::add).forEach(query, match -> answer.add(match.number()));
                answers.add(answer);
            }
            assertThat(answers).hasSizeGreaterThan(1).containsOnly(answers.get(0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "e4 c5", "e4 c5 Nf3 d6", "d4 Nf6 c4 e6", "e4 --", "c3 e5 c4", "f3 e5 g4 Qh4"})
    void theExplorerAndItsTreeAgreeWithCountingByHand(String moves) throws IOException {
        Game typed = Game.start();
        for (String move : moves.isEmpty() ? new String[0] : moves.split(" ")) {
            typed = typed.play(move);
        }
        Map<String, List<Result>> lines = linesFrom(NaiveGame.board(typed.position()));
        for (GameSource source : sourcesFor(12)) {
            Query query = Query.all().with("moves", moves);
            Exploration explored = Search.in(source).explore(query);
            var found = new TreeMap<String, String>();
            found.put("", score(explored.games(), explored.whiteWins(), explored.draws(), explored.blackWins()));
            for (ExploredMove move : explored.moves()) {
                found.put(" " + move.move(), score(move.games(), move.whiteWins(), move.draws(), move.blackWins()));
            }
            assertThat(found).isEqualTo(scores(lines, 1, 1));

            PgnGame tree = Search.in(source).tree(query, 3, 2);
            found.clear();
            found.put("", tree.comments().get(0));
            collect("", tree.moves().subList(typed.plies(), tree.moves().size()), found);
            assertThat(found).isEqualTo(scores(lines, 3, 2));
        }
    }

    /** The results of the games that played each line of up to three plies, from their first visit to a board. */
    private static Map<String, List<Result>> linesFrom(String board) {
        var lines = new TreeMap<String, List<Result>>();
        for (NaiveGame game : games) {
            int ply = game.boards().indexOf(board);
            String line = "";
            for (int next = ply;
                    ply >= 0 && next <= ply + 3 && next < game.boards().size();
                    next++) {
                line += next == ply ? "" : " " + game.pgn().game().moves().get(next - 1);
                lines.computeIfAbsent(line, key -> new ArrayList<>())
                        .add(game.pgn().game().result());
            }
        }
        return lines;
    }

    private static Map<String, String> scores(Map<String, List<Result>> lines, int depth, int fewestGames) {
        var scores = new TreeMap<String, String>();
        lines.forEach((line, results) -> {
            if (line.split(" ").length <= depth + 1 && results.size() >= fewestGames) {
                long[] counts = new long[Result.values().length];
                results.forEach(result -> counts[result.ordinal()]++);
                scores.put(line, score(results.size(), counts[0], counts[2], counts[1]));
            }
        });
        return scores;
    }

    private static String score(long games, long white, long draws, long black) {
        return games + (games == 1 ? " game: +" : " games: +") + white + " =" + draws + " -" + black;
    }

    private static void collect(String before, List<PgnMove> moves, Map<String, String> scores) {
        String line = before;
        for (PgnMove move : moves) {
            for (List<PgnMove> variation : move.variations()) {
                collect(line, variation, scores);
            }
            line += " " + move.move();
            scores.put(line, move.comments().get(0));
        }
    }
}
