package io.plykit.chess.archive.format.indexed.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import java.util.ArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningTreeTest {
    private static final OpeningTree TREE = MoveModel.OPENINGS;

    @Test
    void theWalkThatLeavesBranchesEarlyFindsWhatALookAtEveryNodeDoes() {
        Board[] boards =
                IntStream.range(0, OpeningTree.NODES).mapToObj(TREE::board).toArray(Board[]::new);
        var random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Board wanted = boards[random.nextInt(boards.length)];
            var goal = new PositionGoal(someMenOf(wanted, round % 3 == 0 ? 0.2 : 1, random), round % 4 == 0);
            var first = new ArrayList<Integer>();
            for (int node = OpeningTree.ROOT; node < boards.length; node++) {
                if (goal.holds(boards[node])) {
                    first.add(node);
                    node = TREE.end(node) - 1;
                }
            }
            assertThat(IntStream.of(TREE.firstToHold(goal)).boxed())
                    .isNotEmpty()
                    .isEqualTo(first);
        }
    }

    private static PositionPattern someMenOf(Board board, double share, Random random) {
        PositionPattern pattern = PositionPattern.ANY;
        for (int square = 0; square < 64; square++) {
            if ((board.occupied() >>> square & 1) != 0 && random.nextDouble() < share) {
                int color = PositionPattern.colorToMove(board) ^ (int) (board.theirs >>> square & 1);
                pattern = pattern.withPiece(color, board.roleAt(square), square ^ board.flip);
            }
        }
        return pattern;
    }
}
