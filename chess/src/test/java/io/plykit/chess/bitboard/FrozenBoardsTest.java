package io.plykit.chess.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Codes and archives are decoded with this chess code. The expected values were made by release 0.1.0. */
class FrozenBoardsTest {
    private static final String AT_STAKE = "stored codes and archives are at stake: %s must never change";

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/boards.tsv", delimiter = '\t')
    void aBoardIsWhatItWasInTheRelease(String fen, boolean chess960, long legalMoves, long randomGame, String facts) {
        Board board = Fen.parse(fen, chess960);
        assertThat(BoardFacts.of(board).strip())
                .as(AT_STAKE, "FEN, the hash, insufficient material, SAN and the order of moves")
                .isEqualTo(facts);
        assertThat(BoardFacts.legalMoves(board)).as(AT_STAKE, "Board.isLegal").isEqualTo(legalMoves);
        assertThat(BoardFacts.randomGame(board))
                .as(AT_STAKE, "the boards along a game")
                .isEqualTo(randomGame);
    }

    @Test
    void theChess960StartsKeepTheirNumbers() {
        assertThat(BoardFacts.chess960Starts())
                .as(AT_STAKE, "the numbers of Chess960")
                .isEqualTo(1296583082L);
    }
}
