package io.plykit.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnWriterTest {
    @Test
    void writesTheStandardForm() {
        Position start = Position.start();
        PgnMove e4 = PgnMove.of(start.parseMove("e4"))
                .withGlyph(1)
                .withVariation(List.of(PgnMove.of(start.parseMove("d4")).withComment("also good")));
        PgnMove e5 = PgnMove.of(start.play("e4").parseMove("e5"));
        assertThat(PgnGame.of(start, List.of(e4, e5), Result.DRAW).withTag("ECO", "C20"))
                .hasToString("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "?"]
                [Black "?"]
                [Result "1/2-1/2"]
                [ECO "C20"]

                1. e4 $1 ( 1. d4 { also good } ) 1... e5 1/2-1/2

                """);
    }

    @Test
    void usersTextCannotBreakOutOfATagOrAComment() throws IOException {
        PgnGame game = PgnGame.of(Game.start().play("e4"))
                .withTag("White", "x\"]\n[FEN \"y\\")
                .withComment("} 1. d4 {\n\n[Event \"a\"]\n[Site \"b\"]");
        PgnGame again = PgnReaderTest.first(game.toString());
        assertThat(again.game()).isEqualTo(game.game());
        assertThat(again.tag("White")).contains("x\"] [FEN \"y\\");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\"] {b", "a\" ] ; b", "a\\\"][b", "a\\\\"})
    void aTagThatSeemsToEndEarlyComesBack(String value) throws IOException {
        PgnGame game = PgnGame.of(Game.start().play("e4")).withTag("Event", value);
        assertThat(PgnReaderTest.first(game.toString()).tag("Event")).contains(value);
    }

    @Test
    void aChess960GameWithClocksComesBack() throws IOException {
        Game game = Game.from(Position.chess960(518));
        for (int ply = 0; ply < 30; ply++) {
            game = game.play(game.position().legalMoves().get(0), Duration.ofMillis(3_600_000 - 1_050L * ply));
        }
        String text = PgnGame.of(game).toString();
        assertThat(text).contains("{ [%clk 0:59:58.95] }", "{ [%clk 1:00:00] }");
        assertThat(text.lines()).allMatch(line -> line.length() < 80);
        assertThat(PgnReaderTest.first(text).game()).isEqualTo(game);
    }
}
