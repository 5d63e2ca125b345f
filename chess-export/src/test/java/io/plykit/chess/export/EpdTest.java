package io.plykit.chess.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.search.Query;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class EpdTest {
    static final Exporter EPD = new Exporter(Format.EPD);
    static final String GAMES = """
            [Result "0-1"]

            1. f3 {[%eval -0.5]} e5 {[%eval -0.7]} 2. g4 {[%eval #-1]} Qh4# 0-1

            1. e4 e4 1-0

            [FEN "7k/8/5K2/8/8/8/8/R7 b - - 5 60"]

            60... Kh7 {[%eval #2]} 61. Rg1 {[%eval #1]} Kh8 *
            """;

    @Test
    void aLineHasTheMoveTheEvaluationForTheMoverAndAKnownResult() throws IOException {
        assertThat(Exports.text(EPD, Query.all(), GAMES)).isEqualTo("""
                rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - sm f3; c9 "0-1";
                rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - sm e5; ce 50; c9 "0-1";
                rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - sm g4; ce -70; c9 "0-1";
                rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - sm Qh4#; ce 32766; c9 "0-1";
                7k/8/5K2/8/8/8/8/R7 b - - sm Kh7;
                8/7k/5K2/8/8/8/8/R7 w - - sm Rg1; ce 32764;
                8/7k/5K2/8/8/8/8/6R1 b - - sm Kh8; ce -32765;
                """);
    }

    @Test
    void aGamesLineIsItsLastPosition() throws IOException {
        assertThat(Exports.text(EPD.withRowPer(Per.GAME), Query.all(), GAMES)).isEqualTo("""
                rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - c9 "0-1";
                7k/8/5K2/8/8/8/8/6R1 w - -
                """);
    }

    @Test
    void columnsAreRefused() {
        assertThatThrownBy(() -> Exports.text(EPD.withColumns("fen"), Query.all(), GAMES))
                .hasMessageContaining("no --columns");
    }
}
