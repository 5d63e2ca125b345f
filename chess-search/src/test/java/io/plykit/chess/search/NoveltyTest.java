package io.plykit.chess.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoveltyTest {
    private static String game(String date, String moves) {
        return "[Date \"" + date + "\"]\n\n" + moves + " *\n\n";
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 6, the next file has the older games and the second of them transposes",
        "0, 2, 0, a game of the same day that stands before it has all its moves",
        "0, 3, 7, its year may be that of the games before it",
        "0, 4, 8, without a date only the order counts",
        "1, 1, 2, the games before it are newer but for the one without a date",
        "1, 2, 1, no older game begins so"
    })
    void isTheFirstMoveThatNoEarlierGamePlayedThere(int file, int number, int ply, String why, @TempDir Path folder)
            throws IOException {
        Path first = Files.writeString(
                folder.resolve("a.pgn"),
                game("2021.03.05", "e4 c5 Nf3 d6 Bb5+ Bd7")
                        + game("2021.03.05", "e4 c5 Nf3 d6 Bb5+ Bd7")
                        + game("2021.??.??", "e4 c5 Nf3 d6 Bb5+ Bd7 O-O")
                        + game("????.??.??", "e4 c5 Nf3 d6 Bb5+ Bd7 O-O a6"));
        Path second = Files.writeString(
                folder.resolve("b.pgn"),
                game("2019.01.01", "e4 c6 d4")
                        + game("2020.12.31", "Nf3 c5 e4 d6 Bb5+ Nd7")
                        + game("2020.??.??", "e4 c5 Nf3 e6"));
        try (GameCollection games = GameCollection.open(first, second)) {
            Match game = games.inFile(file).game(number).orElseThrow();
            assertThat(Novelty.of(game, games).orElse(0)).as(why).isEqualTo(ply);
        }
    }
}
