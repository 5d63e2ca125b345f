package io.plykit.tictactoe.solver;

import static io.plykit.tictactoe.solver.SolverTest.AMPLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.blocking.Pairing;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Table;
import io.plykit.tictactoe.solver.search.Search;
import io.plykit.tictactoe.solver.search.ThreatSequence;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The solver and each of its shortcuts against plain minimax. {@code -Dplykit.rounds=50} makes a longer run. */
class ShortcutsTest {
    private static final int ROUNDS = Integer.getInteger("plykit.rounds", 1);
    private static final List<Shape> SHAPES =
            List.of(new Shape(4, 4, 3), new Shape(4, 4, 4), new Shape(5, 5, 4), new Shape(4, 6, 4), new Shape(6, 6, 5));

    private final Random random = new Random(3);
    private final Budget budget = new Budget();

    ShortcutsTest() {
        budget.start(AMPLE.multipliedBy(ROUNDS));
        budget.allow(Long.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource({
        "3,3,3,9,60",
        "3,4,3,12,400",
        "2,6,3,12,200",
        "1,11,3,11,50",
        "2,3,2,6,20",
        "4,4,3,11,40",
        "4,4,4,10,30",
        "3,6,3,11,30",
        "5,5,4,10,50",
        "6,5,4,10,40",
        "7,7,5,9,30",
        "8,8,5,9,20",
        "8,8,6,9,10"
    })
    void verdictsHintsAndBestPlayAgree(int rows, int cols, int k, int mostEmpty, int boards) {
        var shape = new Shape(rows, cols, k);
        var solver = new Solver();
        var minimax = new Minimax(shape);
        for (int i = 0; i < boards * ROUNDS; i++) {
            minimax = shape.squares() > 12 ? new Minimax(shape) : minimax;
            Board board = minimax.randomBoard(random, mostEmpty - random.nextInt(4));
            Verdict left = minimax.verdict(board);
            Solution solution = solver.solve(board, AMPLE);
            assertEquals(left, solution.verdict().orElseThrow(), board::toString);
            var hints = solver.solveMoves(board, AMPLE);
            assertEquals(board.legalMoves(), List.copyOf(hints.keySet()));
            for (Square move : board.legalMoves()) {
                assertEquals(
                        minimax.verdict(board.play(move)),
                        hints.get(move).verdict().orElseThrow(),
                        board::toString);
            }
            for (Square move : solution.bestPlay()) {
                left = left.winner() == board.turn() ? new Verdict(left.winner(), left.moves() - 1) : left;
                board = board.play(move);
                assertEquals(left, minimax.verdict(board), board::toString);
            }
            assertEquals(0, board.turn());
        }
    }

    @Test
    void shortWinsOnOpenBoardsAgree() {
        int wins = 0;
        for (Shape shape : List.of(new Shape(5, 5, 4), new Shape(4, 6, 4), new Shape(4, 5, 3))) {
            var minimax = new Minimax(shape);
            var search = new Search(Grid.of(shape), 1 << 20, budget);
            for (int i = 0; i < 60 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 13 + random.nextInt(5));
                boolean expected = minimax.winsWithin(board.x, board.o, 3);
                assertEquals(expected, search.winsMoving(board.x, board.o, 3), board::toString);
                wins += expected ? 1 : 0;
            }
        }
        assertThat(wins).isBetween(30 * ROUNDS, 150 * ROUNDS);
    }

    @Test
    void aBlockadeOrPairingHoldsEvenIfTheAttackerGetsEveryCellOutsideItsZone() {
        int blockades = 0;
        int pairings = 0;
        for (Shape shape : SHAPES) {
            Grid grid = Grid.of(shape);
            var minimax = new Minimax(shape);
            var blockade = new Blockade(grid, new Symmetries(grid), new Table(1 << 20), budget);
            var pairing = new Pairing(shape.k());
            for (int i = 0; i < 120 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 11 + random.nextInt(4));
                long[] lacking = Arrays.stream(grid.lines)
                        .filter(line -> (line & board.o) == 0)
                        .map(line -> line & ~board.x)
                        .toArray();
                if (Grid.threats(grid.lines, board.x, board.o) != 0) {
                    continue;
                }
                if (pairing.exists(lacking, lacking.length, random.nextLong())) {
                    assertFalse(
                            minimax.makerWins(board.x | (board.free() & ~pairing.cells()), board.o), board::toString);
                    pairings++;
                }
                if (blockade.holds(lacking, lacking.length)) {
                    assertFalse(
                            minimax.makerWins(board.x | (board.free() & ~blockade.zone()), board.o), board::toString);
                    blockades++;
                }
            }
        }
        assertThat(pairings).isGreaterThan(100);
        assertThat(blockades).isGreaterThan(pairings);
    }

    /** Straight lines on small boards nearly always pair off. Crooked ones make the blockade branch. */
    @Test
    void aBlockadeOfArbitrarySetsHoldsWithinItsZone() {
        Grid grid = Grid.of(new Shape(4, 4, 3));
        var symmetries = new Symmetries(grid);
        var blockade = new Blockade(grid, symmetries, new Table(1 << 20), budget);
        long edges = 0b0110_1001_1001_0110;
        int branched = 0;
        for (int i = 0; i < 6000 * ROUNDS; i++) {
            long cells = i % 2 == 0 ? edges : edges | 0b0110_0110_0000;
            var sets = new long[4 + random.nextInt(6)];
            for (int j = 0; j < sets.length; j++) {
                sets[j] = i % 5 == 0 && j % 2 == 1 ? symmetries.map(i % 7, sets[j - 1]) : 0;
                for (int size = random.nextInt(6) == 0 ? 2 : 3; Long.bitCount(sets[j]) < size; ) {
                    sets[j] |= cells & (1L << random.nextInt(grid.size));
                }
            }
            long before = budget.nodes();
            if (blockade.holds(sets, sets.length) && budget.nodes() > before + 1) {
                assertFalse(
                        new Minimax(grid.shape, sets).makerWins(grid.all & ~blockade.zone(), 0), Arrays.toString(sets));
                branched++;
            }
        }
        assertThat(branched).isGreaterThan(100);
    }

    /** Minimax cannot reach this board. But a proof must have a reply to every move, those that it skipped included. */
    @Test
    void theDefenceOfSevenBySevenCanBePlayedOutAgainstAnyMoves() {
        Grid grid = Grid.of(new Shape(7, 7, 5));
        var search = new Search(grid, 1 << 26, budget);
        var play = new BestPlay(search, budget);
        for (int i = 0; i < 40 * ROUNDS; i++) {
            Board board = Board.empty(grid.shape);
            while (board.turn() != 0) {
                int[] strongestFirst = play.candidates(board);
                List<Square> all = board.legalMoves();
                board = random.nextInt(4) == 0
                        ? board.play(all.get(random.nextInt(all.size())))
                        : board.after(strongestFirst[random.nextInt(Math.min(4, strongestFirst.length))]);
                board = board.turn() == 0 ? board : board.after(play.move(board, Verdict.DRAW));
            }
            assertThat(board.winner()).as("%s", board).isNotEqualTo(1);
        }
    }

    @Test
    void aThreatSequenceSurvivesAnyMarkOutsideItsDefences() {
        int checked = 0;
        for (Shape shape : SHAPES) {
            Grid grid = Grid.of(shape);
            var minimax = new Minimax(shape);
            var sequence = new ThreatSequence(grid, budget);
            for (int i = 0; i < 100 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 12);
                long threats = Grid.threats(grid.lines, board.x, board.o) | Grid.threats(grid.lines, board.o, board.x);
                if (threats == 0 && sequence.wins(board.x, board.o, 3)) {
                    long idle = board.free() & ~sequence.defences(board.x, board.o);
                    for (; idle != 0; idle &= idle - 1) {
                        assertTrue(minimax.winsWithin(board.x, board.o | Long.lowestOneBit(idle), 3), board::toString);
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThan(100);
    }
}
