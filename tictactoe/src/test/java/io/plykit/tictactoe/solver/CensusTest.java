package io.plykit.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.plykit.tictactoe.Shape;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
    @ParameterizedTest
    @CsvSource({"3,3,5478,765,255168", "4,3,6036001,756387,1281016086768", "4,4,9722011,1217977,15038733958272"})
    void squareBoardsHaveTheirKnownCounts(int side, int k, long positions, long upToSymmetry, long games) {
        assertThat(Census.of(new Shape(side, side, k)))
                .extracting(Census::positions, Census::positionsUpToSymmetry, Census::games)
                .containsExactly(positions, upToSymmetry, games);
    }

    @ParameterizedTest
    @CsvSource({"2,4,3", "1,7,2", "5,2,2", "1,2,2"})
    void oblongBoardsAgreeWithAWalkOfEveryPosition(int rows, int cols, int k) {
        var shape = new Shape(rows, cols, k);
        var reached = new HashMap<Board, Long>();
        long games = games(Board.empty(shape), reached);
        assertThat(Census.of(shape))
                .extracting(Census::positions, Census::games)
                .containsExactly((long) reached.size(), games);
    }

    private static long games(Board board, Map<Board, Long> reached) {
        if (!reached.containsKey(board)) {
            long games = board.legalMoves().stream()
                    .mapToLong(move -> games(board.play(move), reached))
                    .sum();
            reached.put(board, Math.max(1, games));
        }
        return reached.get(board);
    }

    @ParameterizedTest
    @CsvSource({"5,5,4", "4,5,4", "8,8,2", "1000,1000,5"})
    void largeBoardsAreRefused(int rows, int cols, int k) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Census.of(new Shape(rows, cols, k)))
                .withMessageContaining("too large to count");
    }
}
