package io.plykit.chess.export;

import static io.plykit.chess.export.Exports.CSV;
import static io.plykit.chess.export.Exports.PLIES;
import static io.plykit.chess.export.Exports.rows;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.search.Query;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PlyRowsTest {
    @Test
    void aRowHasThePositionBeforeItsMove() throws IOException {
        String game = "[WhiteElo \"1500\"]\n[BlackElo \"?\"]\n\n1. f3 e5 2. g4 (2. e4) Qh4# 0-1\n";
        assertThat(rows(PLIES, "ply,fen,turn,elo,uci,san", game))
                .containsExactly(
                        "0,rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1,white,1500,f2f3,f3",
                        "1,rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1,black,,e7e5,e5",
                        "2,rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2,white,1500,g2g4,g4",
                        "3,rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2,black,,d8h4,Qh4#");
    }

    @Test
    void castlingIsTheKingsStepExceptInChess960() throws IOException {
        String game = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O -- *\n\n";
        assertThat(rows(CSV, "uci,san", game + "[Variant \"Chess960\"]\n" + game))
                .containsExactly("e1g1 0000,O-O --", "e1h1 0000,O-O --");
    }

    @Test
    void anEvaluationJudgesTheNextRowsPositionAndAMateIsNoScore() throws IOException {
        String game = "1. e4 {[%eval 0.25,20]} e5 2. Qh5 {[%eval -0.32]} Ke7 {[%eval #1]} 3. a3 {[%eval #-3]} *\n";
        assertThat(rows(PLIES, "cp_before,mate_before,cp_after,mate_after", game))
                .containsExactly(",,25,", "25,,,", ",,-32,", "-32,,,1", ",1,,-3");
        assertThat(rows(CSV, "cp,mate,clock", game)).containsExactly("25 - -32 - -,- - - 1 -3,- - - - -");
    }

    @Test
    void clocksStayWithTheirMoverWhenBlackStartsAndOneIsMissing() throws IOException {
        String game = """
                [FEN "r3k3/8/8/8/8/8/8/4K2R b - - 0 30"]
                [WhiteElo "1500"]
                [BlackElo "1600"]
                [TimeControl "180+2"]

                30... Ra7 {[%clk 0:01:00]} 31. Rh2 {[%clk 0:00:30.5]} Ra6 {[%clk 0:00:55.25]} 32. Rh3
                Ra5 {[%clk 0:00:57]} 33. Rh4 {[%clk 0:00:20]} *
                """;
        assertThat(rows(PLIES, "turn,elo,clock_before,clock_after,spent", game))
                .containsExactly(
                        "black,1600,,60.0,",
                        "white,1500,,30.5,",
                        "black,1600,60.0,55.25,6.75",
                        "white,1500,30.5,,",
                        "black,1600,55.25,57.0,0.25",
                        "white,1500,,20.0,");
    }

    @Test
    void onlyThePlayerWhoWentBerserkLosesTheIncrement() throws IOException {
        String moves = "1. e4 {[%clk 0:01:30]} e5 {[%clk 0:03:00]} 2. d4 {[%clk 0:01:27]} d5 {[%clk 0:02:57]} *\n";
        assertThat(rows(PLIES, "ply,spent", "[TimeControl \"180+2\"]\n\n" + moves))
                .containsExactly("0,", "1,", "2,3.0", "3,5.0");
        assertThat(rows(PLIES, "ply,spent", moves))
                .as("without a time control the increment is unknown")
                .containsExactly("0,", "1,", "2,", "3,");
    }

    @Test
    void theMoveThatEndsAPeriodGainsTheNextOnesTime() throws IOException {
        String game = """
                [FEN "r3k3/8/8/8/8/8/8/4K2R w - - 0 39"]
                [TimeControl "40/5400+30:1800+10"]

                39. Rh2 {[%clk 0:02:00]} Ra7 40. Rh3 {[%clk 0:31:30]} Ra6 41. Rh4 {[%clk 0:31:00]} *
                """;
        assertThat(rows(PLIES, "ply,spent", game)).containsExactly("0,", "1,", "2,60.0", "3,", "4,40.0");
    }

    @Test
    void aRangeOrAMatchKeepsSomeRowsOfEachGame() throws IOException {
        String games = "1. e4 c5 2. Nf3 d6 *\n\n1. Nf3 c5 2. e4 Nc6 3. d4 *\n\n1. e4 c5 2. Nf3 *\n\n1. d4 *\n";
        assertThat(rows(PLIES.withPlyRange("2..3"), "game,ply,san", games))
                .containsExactly("1,2,Nf3", "1,3,d6", "2,2,e4", "2,3,Nc6", "3,2,Nf3");
        Exporter replies = PLIES.withOnlyPlyAtMatch(true).withColumns("game", "ply", "san");
        assertThat(Exports.text(replies, Query.all().with("moves", "e4 c5 Nf3"), games))
                .isEqualTo("game,ply,san\r\n1,3,d6\r\n2,3,Nc6\r\n");
    }

    @Test
    void aFaultAfterTheRangeStillCostsAGameItsRows() throws IOException {
        assertThat(rows(PLIES.withPlyRange("0"), "game,san", "1. e4 e5 2. Ke3 *\n\n1. d4 *\n"))
                .containsExactly("2,d4");
    }
}
