package io.plykit.chess.export;

import static io.plykit.chess.export.Exports.CSV;
import static io.plykit.chess.export.Exports.PLIES;
import static io.plykit.chess.export.Exports.rows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRowsTest {
    final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "WhiteElo, 2851, 2851",
        "WhiteElo, ' 2851 ', 2851",
        "WhiteElo, unknown, ''",
        "WhiteElo, 1500?, ''",
        "WhiteElo, -, ''",
        "WhiteElo, '', ''",
        "WhiteElo, 9999999999, ''",
        "WHITEELO, 0042, 42",
        "WhiteRatingDiff, +7, 7",
        "BlackRatingDiff, -12, -12",
        "UTCDate, 2024.02.29, 2024-02-29",
        "UTCDate, 2023.02.29, ''",
        "UTCDate, 2023.??.??, ''",
        "Date, 2023.??.??, 2023.??.??",
        "Round, 007, 007",
        "Round, ?, ''",
        "Round, '', '\"\"'"
    })
    void aTagHasItsColumnsTypeOrIsNull(String tag, String value, String cell) throws IOException {
        assertThat(rows(CSV, "game," + tag, "[" + tag + " \"" + value + "\"]\n\n*\n"))
                .containsExactly("1," + cell);
    }

    @Test
    void anUnreadableGameKeepsItsTagsAndIsCountedOnce() throws IOException {
        String games = "[White \"A\"]\n\n1. e4 e4 *\n\n[White \"B\"]\n\n1. d4 *\n\n[White \"C\"]\n\n1. Ke2 *\n";
        assertThat(rows(CSV.withNotes(notes::add), "game,White,plies,uci,movetext", games))
                .containsExactly("1,A,,,1. e4 e4 *", "2,B,1,d2d4,1. d4 *", "3,C,,,1. Ke2 *");
        assertThat(rows(PLIES.withNotes(notes::add), "game,ply", games)).containsExactly("2,0");
        assertThat(notes).hasSize(2).allMatch(note -> note.startsWith("2 games are unreadable"));
    }

    @Test
    void csvGuardsFormulasInUsersTextAndNothingElse() throws IOException {
        String game = """
                [White "=1+1"]
                [Black "@x, \\"y\\""]
                [Event "-"]
                [Site "-3.5"]
                [Round "-3+4"]
                [WhiteRatingDiff "-5"]

                1. e4 {[%eval -1]} e5 *
                """;
        String columns = "White,Black,Event,Site,Round,WhiteRatingDiff,cp";
        assertThat(rows(CSV.withNotes(notes::add), columns, game))
                .containsExactly("'=1+1,\"'@x, \"\"y\"\"\",-,-3.5,'-3+4,-5,-100 -");
        assertThat(rows(CSV.withRawCells(true).withNotes(notes::add), columns, game))
                .containsExactly("=1+1,\"@x, \"\"y\"\"\",-,-3.5,-3+4,-5,-100 -");
        assertThat(notes).singleElement().asString().startsWith("3 cells").contains("--raw");
    }

    @Test
    void aRowOfOneNullIsNoBlankLine() throws IOException {
        assertThat(rows(CSV.withNotes(notes::add), "Whte", "1. e4 *\n")).containsExactly("\"\"");
        assertThat(notes).containsExactly("no game has a value for Whte");
    }

    @Test
    void jsonLinesHaveTypesAndUnalteredText() throws IOException {
        String game =
                "[White \"=Réti ♞\"]\n[TimeControl \"60+0\"]\n\n1. e4 {[%clk 0:00:59.9]}\ne5 *\n\n[Event \"?\"]\n\n*\n";
        Exporter json = new Exporter(Format.JSONL).withColumns("White", "plies", "speed", "clock", "movetext");
        assertThat(Exports.text(json, Query.all(), game)).isEqualTo("""
                {"White":"=Réti ♞","plies":2,"speed":"bullet","clock":[59.9,null],\
                "movetext":"1. e4 {[%clk 0:00:59.9]}\\ne5 *"}
                {"White":null,"plies":0,"speed":null,"clock":[],"movetext":"*"}
                """);
    }

    @ParameterizedTest
    @CsvSource({"White, Réti", "movetext, 1. e4 {é} *"})
    void textInAnotherEncodingStopsTheExportUnlessItIsNamedOrMayBeLost(String column, String cell) throws IOException {
        byte[] games = "[White \"A\"]\n\n1. d4 *\n\n[White \"Réti\"]\n\n1. e4 {é} *\n".getBytes(ISO_8859_1);
        Exporter exporter = CSV.withColumns(column).withNotes(notes::add);
        assertThatThrownBy(() -> Exports.bytes(exporter, Query.all(), games))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("game 2", "--encoding", "--lossy");
        assertThat(new String(Exports.bytes(exporter.withEncoding(ISO_8859_1), Query.all(), games), UTF_8))
                .contains(cell);
        assertThat(Exports.bytes(exporter, Query.all().with("games", "1"), games))
                .isNotEmpty();
        assertThat(notes).isEmpty();
        assertThat(new String(Exports.bytes(exporter.withLossyText(true), Query.all(), games), UTF_8))
                .contains(cell.replace('é', '\uFFFD'));
        assertThat(notes).singleElement().asString().contains("game 2", "--encoding");
    }
}
