package io.plykit.chess.export;

import static io.plykit.chess.export.Exports.CSV;
import static io.plykit.chess.export.Exports.PLIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.Query;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The columns that come from comments, glyphs and clocks. */
class MoveFactsTest {
    /** The rows, once an indexed archive has given the same as the PGN. */
    private static List<String> rows(Exporter exporter, String columns, String pgn) throws IOException {
        var archive = new ByteArrayOutputStream();
        new Packer().withLevel(Level.INDEXED).pack(new ByteArrayInputStream(pgn.getBytes(UTF_8)), archive);
        byte[] table = Exports.bytes(exporter.withColumns(columns.split(",")), Query.all(), archive.toByteArray());
        List<String> rows = Exports.rows(exporter, columns, pgn);
        assertThat(new String(table, UTF_8).lines().skip(1)).containsExactlyElementsOf(rows);
        return rows;
    }

    @Test
    void aPlyHasItsProseGlyphsAndDepth() throws IOException {
        String game = """
                {Before} 1. e4! $14 {[%eval 0.3,18] Best by
                  test} (1. d4? {no}) {é} e5 {+0.20/9 1s} 2. Nf3 $5 {=1+1} *
                """;
        assertThat(rows(PLIES, "comment,glyphs,depth", game))
                .containsExactly("Best by test é,! $14,18", ",,9", "'=1+1,!?,");
    }

    @Test
    void lossIsTheMoversFallOnLichesssCurve() throws IOException {
        // 100 centipawns are 59.103%, and 300 are 75.113%.
        String game = "1. f3 {[%eval 1.0]} e5 {[%eval 3.0]} 2. g4 {[%eval #-1]} Qh4# 0-1\n\n"
                + "[Event \"?\"]\n\n1. e4 {[%eval 0.0]} e5 {[%eval -1.0]} 2. a3 d5 {[%eval 1.0]} *\n";
        assertThat(rows(PLIES, "ply,loss", game))
                .containsExactly("0,", "1,16.01", "2,75.113", "3,0.0", "0,", "1,0.0", "2,", "3,");
    }

    @Test
    void anOpeningComesFromTheMovesOfAReadableGame() throws IOException {
        String games = "[ECO \"A00\"]\n\n1. e4 c5 2. Ke2 *\n\n[Event \"?\"]\n\n1. e4 c5 2. Kxz9 *\n";
        assertThat(rows(CSV, "ECO,eco,opening", games)).containsExactly("A00,B20,Sicilian Defense", ",,");
    }

    @ParameterizedTest
    @CsvSource({"https://lichess.org/abcdefgh, 0.0", "https://lichess.org/broadcast/a/b, 3.0", "Chess.com, 3.0"})
    void onlyLichessGivesNoIncrementForAMate(String site, String spent) throws IOException {
        String game = "[Site \"" + site + "\"]\n[TimeControl \"60+3\"]\n\n"
                + "1. f3 {[%clk 0:01:00]} e5 {[%clk 0:01:00]} 2. g4 {[%clk 0:01:00]} Qh4# {[%clk 0:01:00]} 0-1\n";
        assertThat(rows(PLIES, "ply,spent", game)).endsWith("2,3.0", "3," + spent);
    }

    /** Both players have the same clocks, unless White's are given apart. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/100:50    | 90 80 120 110 100 | 90 80 120 110 100 | 10 10 10 10
            3/100:50    | 90 80 70 60 100   | 90 80 70 60 100   | 10 10 10 10
            3/100:50    | 90 80 70 60 50    | 90 80 70 60 50    | 10 10 10 10
            3/100:50    | 90 80 70 60 50    | 90 80 120 110 100 | 10 60 10 10
            2/100       | 90 180 170 260 250| 90 180 170 260 250| 10 10 10 10
            2+1         | 110 101 92 83 74  | 110 101 92 83 74  | 10 10 10 10
            100d5       | 100 95 90 85 80   | 100 95 90 85 80   | 10 10 10 10
            """)
    void aPeriodsTimeCountsWhereTheClockShowsIt(String control, String white, String black, String spent)
            throws IOException {
        var game = new StringBuilder("[TimeControl \"" + control + "\"]\n\n");
        for (int move = 0; move < 5; move++) {
            game.append("%s {[%%clk %s]} %s {[%%clk %s]} "
                    .formatted(
                            move % 2 == 0 ? "Nf3" : "Ng1",
                            white.split(" ", -1)[move],
                            move % 2 == 0 ? "Nf6" : "Ng8",
                            black.split(" ", -1)[move]));
        }
        assertThat(rows(PLIES, "turn,spent", game + "*\n").stream()
                        .skip(2)
                        .filter(row -> row.startsWith("white"))
                        .map(row -> row.replaceAll("white,|\\.0", "")))
                .containsExactly(spent.split(" ", -1));
    }

    @Test
    void gamesWithPlainCommentsAndWithOthersShareAnArchive() throws IOException {
        String games = "1. e4 {[%eval 0.5]} {Best.} *\n\n[Event \"?\"]\n\n1. e4 {Good} {+0.50/9} *\n\n"
                + "[Event \"?\"]\n\n1. e4 ; [%eval 50,9]\n*\n\n[Event \"?\"]\n\n1. e4 {a {b} [%eval 50,9]} *\n";
        assertThat(rows(CSV, "game,cp", games)).startsWith("1,50", "2,50", "3,50");
    }

    @Test
    void saysHowManyValuesBecameNull() throws IOException {
        String games = "[WhiteElo \"2100P\"]\n[BlackElo \"-\"]\n[TimeControl \"blitz\"]\n\n1. e4 {[%eval good]} *\n\n"
                        .repeat(2)
                + "[WhiteElo \"0\"]\n[UTCDate \"2024.??.??\"]\n\n1. e4 *\n";
        var notes = new ArrayList<String>();
        Exports.rows(CSV.withNotes(notes::add), "WhiteElo,BlackElo,UTCDate,speed,cp", games);
        assertThat(notes)
                .contains(
                        "2 values for WhiteElo could not be read, and became null",
                        "1 value for UTCDate could not be read, and became null",
                        "2 values for speed could not be read, and became null",
                        "2 values for the evaluations could not be read, and became null")
                .noneMatch(note -> note.contains("for BlackElo could"));
    }
}
