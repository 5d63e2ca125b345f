package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Variations, annotations, rights and colours, each on PGN, and on an archive with and without an index. */
class PositionFiltersTest {
    private static final String REPERTOIRE = """
            1. e4 e5 (1... c5 2. Nf3 (2. c3 {A quiet
            sideline, à la Alapin} d5!?) 2... d6) (1... e6 2. d4) 2. Nf3 $14 1-0

            1. e4 {[%clk 0:01:00]} c5 2. Nc3 0-1
            """;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private interface Question {
        String ask(Search search) throws IOException;
    }

    private String answer(String pgn, Question question) throws IOException {
        Path own = Files.createTempDirectory(folder, "");
        new Packer()
                .withLevel(Level.INDEXED)
                .append(new ByteArrayInputStream(pgn.getBytes(UTF_8)), own.resolve("a.plyz"));
        try (var both = GameCollection.open(Files.writeString(own.resolve("a.pgn"), pgn), own.resolve("a.plyz"))) {
            notes.clear();
            var archiveNotes = new ArrayList<String>();
            String answer = question.ask(both.inFile(0).withNotes(notes::add));
            assertThat(question.ask(both.inFile(1).withNotes(archiveNotes::add)))
                    .isEqualTo(answer);
            assertThat(archiveNotes).isEqualTo(notes);

            archiveNotes.clear();
            new Indexer().update(own.resolve("a.plyz"));
            try (var withIndex = GameCollection.open(own.resolve("a.plyz"))) {
                assertThat(question.ask(withIndex.withNotes(archiveNotes::add))).isEqualTo(answer);
            }
            assertThat(archiveNotes).isEqualTo(notes);
            return answer;
        }
    }

    private String find(String pgn, String flags) throws IOException {
        return answer(pgn, search -> {
            var found = new ArrayList<String>();
            search.list(
                    Queries.typed(flags),
                    match -> found.add(Queries.describe(match)
                            + match.line().map(line -> " " + line).orElse("")));
            return String.join(", ", found);
        });
    }

    /** Each move with its games, and White's and Black's wins. */
    private String explore(String pgn, String flags) throws IOException {
        return answer(
                pgn,
                search -> String.join(
                        ", ",
                        search.explore(Queries.typed(flags)).moves().stream()
                                .map(move -> "%s %d +%d -%d"
                                        .formatted(move.uci(), move.games(), move.whiteWins(), move.blackWins()))
                                .toList()));
    }

    @Test
    void aMatchInAVariationSaysWhichLineItIs() throws IOException {
        assertThat(find(REPERTOIRE, "--pieces Pc3")).isEmpty();
        assertThat(notes).singleElement().asString().contains("--variations");
        assertThat(find(REPERTOIRE, "--pieces Pc3 --variations")).isEqualTo("1:3 e4 c5 c3");
        assertThat(find(REPERTOIRE, "--pieces Nf3 --variations --sort newest")).isEqualTo("1:3");
        assertThat(find(REPERTOIRE, "--where played(\"e6\") --variations")).isEqualTo("1:1 e4 e6");
        assertThat(find(REPERTOIRE, "--pieces pc5 --at end --variations")).isEqualTo("1:4 e4 c5 c3 d5, 2:3");
    }

    @Test
    void theExplorerCountsARepertoiresLinesAndGivesThemNoResult() throws IOException {
        assertThat(explore(REPERTOIRE, "--moves e4")).isEqualTo("c7c5 1 +0 -1, e7e5 1 +1 -0");
        assertThat(explore(REPERTOIRE, "--moves e4 --variations"))
                .isEqualTo("c7c5 3 +0 -1, e7e5 1 +1 -0, e7e6 1 +0 -0");
        assertThat(explore(REPERTOIRE, "--variations")).isEqualTo("e2e4 5 +1 -1");
    }

    @Test
    void commentsAndGlyphsAreFoundInAnyLine() throws IOException {
        assertThat(find(REPERTOIRE, "--comment 'QUIET sideline, a la'")).isEqualTo("1");
        assertThat(find(REPERTOIRE, "--glyph $5 --glyph +=")).isEqualTo("1");
        assertThat(find(REPERTOIRE, "--glyph !")).isEmpty();
        assertThat(find(REPERTOIRE, "--has comments")).isEqualTo("1");
        assertThat(find(REPERTOIRE, "--not-has variations")).isEqualTo("2");
    }

    @Test
    void anEmptyAnswerNamesApartOnlyIfThatWouldFillIt() throws IOException {
        String pgn = "1. e4 e5 2. Nf3 Nc6 *\n";
        assertThat(find(pgn, "--moves e4 --pieces nc6")).isEmpty();
        assertThat(notes).singleElement().asString().contains("--apart");
        assertThat(find(pgn, "--moves e4 --pieces nc6 --apart")).isEqualTo("1:4");
        assertThat(find(pgn, "--moves e4 --pieces nf6")).isEmpty();
        assertThat(notes).isEmpty();
    }

    @Test
    void clocksEvaluationsAndTimesAreThoseOfTheColumns() throws IOException {
        String pgn = """
                [TimeControl "60+1"]

                1. e4 {[%eval 0.3] [%clk 0:01:00]} e5 {[%eval #2] [%clk 0:00:59]} 2. Nf3 {[%eval -1.5] [%clk 0:00:48.5]} *
                """;
        assertThat(find(pgn, "--where 'clock = 60 and spent = 12.5'")).isEqualTo("1:2");
        assertThat(find(pgn, "--where 'cp != 30'")).isEqualTo("1:3");
        assertThat(find(pgn, "--where 'cp = 150 and previous(previous(cp)) + 30 = 0' --either-color"))
                .isEqualTo("1:3");
    }

    @Test
    void aWinIsThatOfTheFirstNamedPlayer() throws IOException {
        String pgn = """
                [White "Ash, A"] [Black "Elm, E"] 1. e4 1-0
                [White "Elm, E"] [Black "Ash, A"] 1. e4 1-0
                [White "Oak, O"] [Black "Ash, A"] 1. e4 0-1
                [White "Oak, O"] [Black "Ash, A"] 1. e4 1/2-1/2
                """;
        assertThat(find(pgn, "--result win --player Ash")).isEqualTo("1, 3");
        assertThat(find(pgn, "--player Elm --player Ash --result win")).isEqualTo("2");
        assertThat(find(pgn, "--black Ash --result loss,draw")).isEqualTo("2, 4");
        assertThat(find(pgn, "--player Ash --not-result win")).isEqualTo("2, 4");
        assertThatThrownBy(() -> find(pgn, "--result win")).hasMessageContaining("--player");
    }

    @Test
    void theExplorerOffersNoIllegalCaptureEnPassantOrCastling() throws IOException {
        String passing = "1. e4 e6 2. e5 d5 3. exd6 1-0\n\n1. e4 d5 2. e5 e6 3. d4 0-1\n";
        assertThat(explore(passing, "--moves 'e4 d5 e5 e6'")).isEqualTo("d2d4 1 +0 -1");
        assertThat(notes).singleElement().asString().contains("1 game with the same pieces");
        assertThat(find(passing, "--moves 'e4 d5 e5 e6'")).isEqualTo("1:4, 2:4");
        assertThat(find(passing, "--moves 'e4 d5 e5 e6' --exact")).isEqualTo("2:4");

        String pieces = "4k3/8/8/8/8/8/8/4K2R w";
        String castling = "[FEN \"" + pieces + " K - 0 1\"]\n\n";
        String games = castling + "1. O-O 1-0\n\n" + castling + "1. Rh2 Kd8 2. Rh1 Ke8 3. Kf2 0-1\n";
        assertThat(explore(games, "--fen '" + pieces + " - -'")).isEqualTo("e1f2 1 +0 -1");
        assertThat(explore(games, "--fen '" + pieces + "'")).isEqualTo("e1g1 1 +1 -0, h1h2 1 +0 -1");
    }

    @Test
    void castlingIsSpelledTheSameWhicheverGameComesFirst() throws IOException {
        String usual = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O 1-0\n\n";
        String random = "[Variant \"Chess960\"]\n" + usual;
        for (String pgn : List.of(usual + random, random + usual)) {
            assertThat(explore(pgn, "--fen 4k3/8/8/8/8/8/8/4K2R")).isEqualTo("e1g1 2 +2 -0");
        }
    }

    @Test
    void aGameThatWasChosenMirroredCountsWithItsResultMirrored() throws IOException {
        String pgn = "1. e4 d5 2. exd5 Nf6 3. Nc3 1-0\n\n1. e4 d5 2. Nc3 dxe4 3. Nh3 Nf6 0-1\n";
        assertThat(explore(pgn, "--material KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP --either-color"))
                .isEqualTo("e2e4 2 +2 -0");
        assertThat(explore(pgn, "--where 'balance > 0' --either-color")).isEqualTo("e2e4 2 +2 -0");
    }
}
