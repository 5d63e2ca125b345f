package io.plykit.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
    private static Game play(String moves) {
        Game game = Game.start();
        for (String move : moves.split(" ", -1)) {
            game = game.play(move);
        }
        return game;
    }

    @Test
    void aGameHasTheNameOfItsLastNamedPositionByAnyOrderOfMoves() {
        var najdorf = new Opening("B90", "Sicilian Defense: Najdorf Variation");
        assertThat(Opening.of(play("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"))).contains(najdorf);
        Game transposed = play("Nf3 d6 d4 c5 Nc3 cxd4 Nxd4 a6 e4 Nf6 Rb1 h6");
        assertThat(Opening.of(transposed)).contains(najdorf);
        assertThat(Opening.of(transposed.position())).isEmpty();
        assertThat(Opening.of(transposed.atPly(9)).orElseThrow().name()).doesNotContain("Najdorf Variation");
        assertThat(Opening.of(Game.from(transposed.atPly(10).position()))).contains(najdorf);
    }

    @ParameterizedTest
    @CsvSource({
        "e4, B00 King's Pawn",
        "Nf3, A04 Zukertort",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O, C51 Italian Game: Evans Gambit",
        "d4 Nf6, A45 Indian",
        "e4 e5 Nf3 Nc6 Bb5, C60 Ruy Lopez",
        "d4 d5 c4 e6, D30 Queen's Gambit Declined"
    })
    void anEarlyPositionIsNotNamedForWhereItsGamesGoOn(String moves, String name) {
        assertThat(Opening.of(play(moves)).orElseThrow().toString()).startsWith(name);
    }

    @Test
    void theStartHasNoName() {
        assertThat(Opening.of(Game.start())).isEmpty();
        assertThat(Opening.of(Game.from(Position.chess960(0)).play("e4"))).isEmpty();
    }

    @Test
    void everyLineOfTheTableLeadsToItsName() throws IOException {
        Path table = Path.of("src/main/resources/io/plykit/chess/openings/openings.tsv");
        for (String line : Files.readAllLines(table)) {
            String[] fields = line.split("\t", -1);
            assertThat(Opening.of(play(fields[3]).position())).contains(new Opening(fields[0], fields[1]));
        }
        assertThat(Opening.all()).doesNotHaveDuplicates().hasSizeGreaterThan(1500);
    }

    @Test
    void gamesThatItHasNotLearnedFromGetLichesssCodeAndName() throws IOException {
        Path file = Path.of(System.getProperty("plykit.shared"), "data/games/dev/online.pgn");
        assumeTrue(Files.exists(file), "the shared files are absent");
        int games = 0;
        int right = 0;
        try (var reader = new PgnReader(Files.newInputStream(file))) {
            for (; reader.next(); games++) {
                PgnGame game = reader.game();
                var tagged = new Opening(
                        game.tag("ECO").orElseThrow(), game.tag("Opening").orElseThrow());
                right += Opening.of(game.game()).equals(Optional.of(tagged)) ? 1 : 0;
            }
        }
        assertThat(right).isGreaterThan(games * 97 / 100);
    }
}
