package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search with an index gives what a scan gives, notes included, and what the plain evaluator gives. */
class IndexedSearchTest {
    private static IndexedGames base;
    private static GameSource source;
    private static Search search;

    @BeforeAll
    static void makeGames(@TempDir Path folder) throws IOException {
        base = new IndexedGames(folder, 2, 200, 1, 170, 130, 64, 3);
        source = GameSource.open(base.archive);
        search = Search.in(source);
    }

    @AfterAll
    static void close() throws IOException {
        source.close();
    }

    @Test
    void theIndexHasSeveralSegmentsAndAllTheGames() throws IOException {
        ArchiveIndex index =
                ArchiveIndex.open(base.index, OpenedSource.of(source).blocks(), StoredFacts.RULES);
        assertThat(index.runs()).extracting(run -> run.segment().games()).containsExactly(371, 130, 64, 3);
    }

    @Test
    void randomSearchesAgreeWithAScanAndWithThePlainEvaluator() throws IOException {
        for (int seed = 0; seed < 120; seed++) {
            var naive = new NaiveSearch(seed, base.games);
            Query query = Queries.of(naive.flags);
            var found = new ArrayList<String>();
            search.withThreads(1 + seed % 3)
                    .list(
                            query,
                            match ->
                                    found.add(match.number() + ":" + match.ply().orElse(-1)));
            assertThat(found).as("%s", naive.flags).isEqualTo(naive.answer());
            assertSameAnswer(query, naive.flags);
        }
    }

    private static void assertSameAnswer(Query query, Object description) throws IOException {
        assertThat(IndexedGames.answer(search, query))
                .as("%s", description)
                .isEqualTo(IndexedGames.answer(search.withoutIndex(), query));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--player Carlsn",
                "--player Mueller --not-player '=MULLER,J' --limit 9",
                "--white =?",
                "--black Li --result loss --sort rating",
                "--tag white~^L --tag Round=1 --event zurich",
                "--not-elo 1800.. --games 100-450 --date 2021",
                "--plies 3..30 --unique --sort oldest --limit 40",
                "--unreadable",
                "--opening sicilian --not-ending checkmate",
                "--ending checkmate --not-opening barnes",
                "--sample 30 --seed 4 --pieces Pe4",
                "--pieces Qh8 --either-color --variations",
                "--pieces 'Pe4 Nf3' --material 'KQ*R*B*N*P*vKQ*R*B*N*P*' --apart --either-color",
                "--material 'KR*B*N*P*vKQR*B*N*P*' --stable 1",
                "--material 'KR*B*N*P*vKR*B*N*P*' --stable 5 --at end",
                "--where 'not [Qq]'",
                "--where 'Pe4 and btm and next(played(\"c5\"))'",
                "--where underpromotion --either-color",
                "--moves 'e4 c5' --exact --result 1-0",
                "--fen 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -' --exact --not-speed bullet",
                "--has clocks --comment fine --eco B"
            })
    void eachKindOfFilterAgreesWithAScan(String flags) throws IOException {
        assertSameAnswer(Queries.typed(flags), flags);
    }

    /** The middle of a trade is the one material that the index does not list. */
    @Test
    void everyPositionAndMaterialOfSomeGamesIsFound() throws IOException {
        for (int number = 0; number < base.games.size(); number += 61) {
            NaiveGame game = base.games.get(number);
            for (int ply = 0; ply < game.boards().size(); ply += 1 + ply / 20) {
                String fen = game.pgn().game().atPly(ply).position().toString();
                Query material = Query.all().with("material", materialOf(fen));
                for (Query query : List.of(Query.all().with("fen", fen), material, material.with("stable", "1"))) {
                    assertThat(search.count(query))
                            .as(fen)
                            .isEqualTo(search.withoutIndex().count(query));
                }
            }
        }
    }

    private static String materialOf(String fen) {
        String men = fen.substring(0, fen.indexOf(' '));
        return "K" + men.replaceAll("[^QRBNP]", "") + "vK"
                + men.replaceAll("[^qrbnp]", "").toUpperCase(Locale.ROOT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--not-games 7",
                "--plies 1..",
                "--fen 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b' --either-color",
                "--moves e4",
                "--moves 'e4 c5 Nf3 d6' --white Carlsen",
                "--moves 'd4 Nf6 c4 e6' --elo 1600.. --date 2020..",
                "--moves 'c3 e5 c4' --either-color",
                "--moves 'e4 c5' --either-color",
                "--moves 'e4 --'",
                "--moves e4 --variations",
                "--moves e4 --unique",
                "--pieces Qh8 --either-color",
                "--moves e4 --pieces Kg1 --apart --either-color",
                "--fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
                "--fen 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w K -'"
            })
    void theExplorerAgreesWithAScan(String flags) throws IOException {
        Query query = flags.isEmpty() ? Query.all() : Queries.typed(flags);
        assertThat(explored(search, query)).isEqualTo(explored(search.withoutIndex(), query));
    }

    private static List<Object> explored(Search by, Query query) throws IOException {
        var answer = new ArrayList<Object>();
        answer.add(by.withNotes(answer::add).explore(query).toJson());
        Overview overview = by.overview(query, 10);
        answer.add(overview.exploration().toJson());
        overview.page().games().forEach(match -> answer.add(Queries.describe(match)));
        try {
            answer.add(by.tree(query, 3, 1).toString());
        } catch (FilterException withoutSideToMove) {
            answer.add(withoutSideToMove.getMessage());
        }
        return answer;
    }

    @Test
    void theExplorerAndTheListShareTheirMatchesOnlyWhereTheyAreTheSame() throws IOException {
        String start = "--fen 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -' --white Muller";
        try (GameCollection games = GameCollection.open(base.archive)) {
            for (String flags :
                    List.of(start, start + " --exact", start + " --exact --sort rating", start + " --limit 5")) {
                Query query = Queries.typed(flags);
                assertThat(explored(games, query)).isEqualTo(explored(search.withoutIndex(), query));
                assertThat(IndexedGames.answer(games, query))
                        .isEqualTo(IndexedGames.answer(search.withoutIndex(), query));
            }
        }
    }

    @Test
    void suggestedNamesAgreeWithAScan() throws IOException {
        for (String typed : List.of("", "mu", "j pol", "Magnus Carlsen", "zur")) {
            assertThat(suggested(search.names(), typed))
                    .isEqualTo(suggested(search.withoutIndex().names(), typed));
        }
        assertThat(suggested(search.names(), "zur")).singleElement().asString().startsWith("Zürich Open ");
    }

    private static List<String> suggested(Names names, String typed) throws IOException {
        return Stream.of(names.players(typed, 99), names.events(typed, 99), names.spellingsOf(typed, 99))
                .flatMap(List::stream)
                .map(spelling -> spelling.name() + " " + spelling.games())
                .toList();
    }

    @Test
    void namesInAnotherEncodingAreFound(@TempDir Path folder) throws IOException {
        Path archive = folder.resolve("latin.plyz");
        byte[] pgn = "[White \"Hübner, Robert\"]\n\n1. e4 *\n\n[White \"Hort, V\"]\n\n1. d4 *\n".getBytes(ISO_8859_1);
        new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(pgn), archive);
        new Indexer().update(archive);
        try (GameCollection games = GameCollection.open(archive)) {
            Query query = Query.all().with("player", "Hubner");
            assertThat(games.withEncoding(ISO_8859_1).count(query)).isOne();
            assertThat(IndexedGames.answer(games, query)).isEqualTo(IndexedGames.answer(games.withoutIndex(), query));
        }
    }

    /** Past ten thousand matches, only games whose keys come twice are compared. */
    @Test
    void manyGamesLoseTheSameDuplicates() throws IOException {
        GameSource[] copies = new GameSource[19];
        Arrays.fill(copies, source);
        Query unique = Query.all().with("unique");
        assertThat(Search.in(copies).count(unique))
                .isEqualTo(search.withoutIndex().count(unique));
    }

    @Test
    void aDeepSortedPageAgreesWithAScan() throws IOException {
        GameSource[] copies = new GameSource[40];
        Arrays.fill(copies, source);
        Query query = Query.all().with("sort", "newest");
        Search all = Search.in(copies);
        assertThat(all.page(query, 20_100, 20).games().stream().map(Queries::describe))
                .hasSize(20)
                .isEqualTo(all.withoutIndex().page(query, 20_100, 20).games().stream()
                        .map(Queries::describe)
                        .toList());
    }
}
