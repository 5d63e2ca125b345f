package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
    static final String START = "463b96181691fc9c";

    final List<String> notes = new ArrayList<>();

    /** The entries in the order of the file, each as its key, its move and its weight. */
    List<String> book(String pgn, int depth, int minGames) throws IOException {
        var out = new ByteArrayOutputStream();
        try (GameSource games = GameSource.of("games", new ByteArrayInputStream(pgn.getBytes(UTF_8)))) {
            long moves = Search.in(games).withNotes(notes::add).book(Query.all(), depth, minGames, out);
            assertThat(out.size()).isEqualTo(16 * moves);
        }
        var entries = new ArrayList<String>();
        for (ByteBuffer bytes = ByteBuffer.wrap(out.toByteArray()); bytes.hasRemaining(); bytes.getInt()) {
            long key = bytes.getLong();
            int move = bytes.getChar();
            String promotion = " nbrq".substring(move >> 12, (move >> 12) + 1).strip();
            entries.add("%016x %s%s%s %d"
                    .formatted(key, square(move >> 6), square(move), promotion, (int) bytes.getChar()));
        }
        assertThat(entries).map(entry -> entry.substring(0, 16)).isSorted();
        return entries;
    }

    static String square(int bits) {
        return "" + (char) ('a' + (bits & 7)) + (1 + (bits >> 3 & 7));
    }

    List<String> movesOf(String pgn, int depth, int minGames) throws IOException {
        return book(pgn, depth, minGames).stream()
                .map(entry -> entry.substring(17))
                .toList();
    }

    /** The keys are the test data in the format's description. */
    @ParameterizedTest
    @CsvSource({
        "Nf3, 463b96181691fc9c g1f3",
        "e4 Nf6, 823c9b50fd114196 g8f6",
        "e4 d5 Nf3, 0756b94461c50fb0 g1f3",
        "e4 d5 e5 Nc6, 662fafb965db29d4 b8c6",
        "e4 d5 e5 f5 exf6, 22a48b5a8e47ff78 e5f6",
        "e4 d5 e5 f5 Ke2 Nc6, 652a607ca3f242c1 b8c6",
        "e4 d5 e5 f5 Ke2 Kf7 Nf3, 00fdd303c946bdd9 g1f3",
        "a4 b5 h4 b4 c4 Nc6, 3c8123ea7b067637 b8c6",
        "a4 b5 h4 b4 c4 bxc3 Ra3 Nc6, 5c3f9b829b279560 b8c6"
    })
    void keysAreThePublishedOnes(String moves, String lastEntry) throws IOException {
        assertThat(book("1. " + moves + " 1/2-1/2", 20, 1)).contains(lastEntry + " 1");
    }

    @Test
    void transpositionsAddUpAndRareLostOrLateMovesAreLeftOut() throws IOException {
        String games = """
                1. d4 Nf6 2. c4 e6 3. Nc3 0-1

                1. c4 Nf6 2. d4 e6 3. Nc3 1/2-1/2

                1. e4 0-1

                1. e4 *

                1. d4 Nf6 2. c4 e6 3. Ke3 1-0
                """;
        assertThat(movesOf(games, 4, 2)).containsExactly("e7e6 3");
        assertThat(notes).singleElement().asString().contains("left out 1 game");
    }

    @Test
    void aGameThatRepeatsAMoveCountsOnce() throws IOException {
        assertThat(movesOf("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 1-0", 20, 1)).containsExactlyInAnyOrder("g1f3 2", "f3g1 2");
    }

    @Test
    void castlingIsTheKingTakingItsRookAndAPromotionNamesItsPiece() throws IOException {
        String game = "[FEN \"r3k3/7P/8/8/8/8/8/4K2R w Kq - 0 1\"]\n\n1. O-O O-O-O 2. h8=N 1/2-1/2";
        assertThat(movesOf(game, 20, 1)).containsExactlyInAnyOrder("e1h1 1", "e8a8 1", "h7h8n 1");
    }

    @Test
    void aPinnedPawnStillCountsForEnPassant() throws IOException {
        String games = """
                [FEN "4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1"]

                1... d5 2. Kd1 1-0

                [FEN "4r1k1/8/3p4/4P3/8/8/8/4K3 b - - 0 1"]

                1... d5 2. Kd1 1-0
                """;
        assertThat(movesOf(games, 20, 1)).containsExactly("e1d1 2", "e1d1 2");
    }

    @Test
    void onlyThePositionsThatNeedItAreScaledDown() throws IOException {
        String games = "1. e4 1-0\n\n".repeat(40_000) + "1. d4 1-0\n\n".repeat(10_000) + "1. c4 e5 1/2-1/2\n\n";
        assertThat(book(games, 20, 1))
                .containsSubsequence(START + " e2e4 65535", START + " d2d4 16383", START + " c2c4 1");
    }
}
