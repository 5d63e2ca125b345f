package io.plykit.tictactoe.solver.blocking;

import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Minimax;
import io.plykit.tictactoe.solver.blocking.Defences.Option;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.BusyMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A defence must hold, by plain minimax, even if the attacker is given every cell outside its zone. */
class BlockadeTest {
    private static final Grid FOUR_BY_FOUR = Grid.of(new Shape(4, 4, 3));

    private final Random random = new Random(3);
    private final List<String> steps = new ArrayList<>();

    @Test
    void aDefenceOfABoardHoldsWithinItsZone() {
        int defences = 0;
        for (Shape shape : List.of(new Shape(4, 4, 4), new Shape(5, 5, 4), new Shape(4, 6, 4), new Shape(6, 6, 5))) {
            var minimax = new Minimax(shape);
            Blockade blockade = blockade(Grid.of(shape));
            for (int i = 0; i < 120 * ROUNDS; i++) {
                Board board = minimax.randomBoard(random, 11 + random.nextInt(4));
                long x = Minimax.cells(board, 'X');
                long o = Minimax.cells(board, 'O');
                Defence defence = blockade.defend(Position.of(Grid.of(shape), new Cells(x, 0), new Cells(o, 0)), 64);
                if (defence != null) {
                    assertFalse(
                            minimax.makerWins(
                                    x
                                            | (Minimax.cells(board, '-')
                                                    & ~defence.zone().low()),
                                    o),
                            board::toString);
                    defences++;
                }
            }
        }
        assertThat(defences).isGreaterThan(200);
    }

    @Test
    void aCompletePairingGivesEveryLineAPairOfItsOwnCells() {
        Grid grid = Grid.of(new Shape(10, 10, 7));
        var gains = new GainCache();
        int complete = 0;
        for (int i = 0; i < 200 * ROUNDS; i++) {
            OpenLines lines = OpenLines.of(grid, List.of(grid.lines));
            int[] cells = random.ints(0, grid.size).distinct().limit(12).toArray();
            for (int j = 2; j < cells.length; j++) {
                lines = j % 3 == 0 ? lines.afterAttack(cells[j]) : lines.afterBlock(cells[j]);
            }
            Pairing pairing =
                    Pairing.of(lines, lines.live(), gains).afterBlock(cells[0]).afterAttack(cells[1]);
            if (pairing.isComplete()) {
                List<Cells> pairs = pairing.avoiding(new Cells(random.nextLong(), random.nextLong()))
                        .pairs();
                assertThat(pairs).allMatch(pair -> pair.size() == 2 && !pair.has(cells[1]));
                assertThat(pairs.stream().reduce(Cells.NONE, Cells::or).size()).isEqualTo(2 * pairs.size());
                for (int line = 0; line < lines.count(); line++) {
                    assertTrue(lines.get(line).has(cells[0]) || pairs.stream().anyMatch(lines.get(line)::hasAll));
                }
                complete++;
            }
        }
        assertThat(complete).isGreaterThan(50);
    }

    @Test
    void gainsRememberedFromOtherPositionsChangeNoPairing() {
        Grid grid = Grid.of(new Shape(9, 9, 6));
        var gains = new GainCache();
        for (int i = 0; i < 200 * ROUNDS; i++) {
            OpenLines lines = OpenLines.of(grid, List.of(grid.lines));
            int[] cells = random.ints(0, grid.size).distinct().limit(8).toArray();
            for (int j = 0; j < cells.length; j += 2) {
                lines = lines.afterAttack(cells[j]).afterBlock(cells[j + 1]);
            }
            Pairing remembering = Pairing.of(lines, lines.live(), gains);
            Pairing fresh = Pairing.of(lines, lines.live(), new GainCache());
            assertThat(remembering.pairs()).isEqualTo(fresh.pairs());
        }
    }

    /** Straight lines on small boards nearly always pair off. Crooked ones make the blockade take every kind of step. */
    @Test
    void aDefenceOfArbitrarySetsHoldsWithinItsZone() {
        var symmetries = new Symmetries(FOUR_BY_FOUR);
        Blockade blockade = blockade(FOUR_BY_FOUR);
        long edges = 0b0110_1001_1001_0110;
        for (int i = 0; i < 4000 * ROUNDS; i++) {
            long cells = i % 2 == 0 ? edges : edges | 0b0110_0110_0000;
            var sets = new long[4 + random.nextInt(6)];
            for (int j = 0; j < sets.length; j++) {
                sets[j] = i % 5 == 0 && j % 2 == 1 ? symmetries.mapSmall(1 + i % 7, sets[j - 1]) : 0;
                for (int size = random.nextInt(6) == 0 ? 2 : 3 + i % 3 / 2; Long.bitCount(sets[j]) < size; ) {
                    sets[j] |= cells & (1L << random.nextInt(FOUR_BY_FOUR.size));
                }
            }
            int before = steps.size();
            Defence defence = blockade.defend(lines(sets), Cells.NONE);
            if (defence != null && steps.size() > before) {
                assertFalse(attackerWinsOutside(defence.zone(), sets), Arrays.toString(sets));
            }
        }
        assertThat(steps).filteredOn(step -> step.startsWith("replies")).hasSizeGreaterThan(100);
        assertThat(steps).filteredOn(step -> step.contains(">")).hasSizeGreaterThan(20);
        assertThat(steps).anyMatch(step -> step.startsWith("weights")).anyMatch(step -> step.startsWith("mirror"));
    }

    /**
     * The one line is {0, 1, 2}, and its twins leave only cell 0 to answer. The option that does so is a reply on 1, so a
     * move on 1 itself must be answered on cell 0, which no option named.
     */
    @Test
    void theCellThatAnswersADominatedMoveJoinsTheZone() {
        long[] sets = {0b111};
        var defences = new Defences(new Symmetries(FOUR_BY_FOUR), 1 << 16, null);
        var answers = new Answers(defences, lines(sets), lines(sets).weigh());
        assertThat(answers.wanted()).isEqualTo(Cells.of(0));
        assertTrue(answers.offer(new Option(1, Defence.NOTHING)));
        assertTrue(answers.wanted().isEmpty());
        assertTrue(attackerWinsOutside(Cells.of(1), sets));
        assertFalse(attackerWinsOutside(answers.finish().zone(), sets));
    }

    @Test
    void aCellIsLeftOutOnlyIfAKeptOneLiesInAllItsLines() {
        int dominated = 0;
        for (int i = 0; i < 500; i++) {
            long[] sets = random.longs(5)
                    .map(bits -> (bits & (bits >>> 16) & 0xfff) | 0x3000)
                    .map(set -> set ^ (random.nextInt(3) << 12))
                    .toArray();
            var weights = new CellWeights(FOUR_BY_FOUR.size);
            LongStream.of(sets).forEach(set -> weights.add(new Cells(set, 0), 1));
            Cells kept = weights.undominated();
            for (int cell : cells(weights.live()).toArray()) {
                boolean hasKeptDominator = cells(kept.without(cell))
                        .anyMatch(
                                other -> LongStream.of(sets).allMatch(set -> (set >> cell & 1) <= (set >> other & 1)));
                assertThat(kept.has(cell)).isNotEqualTo(hasKeptDominator);
                dominated += hasKeptDominator ? 1 : 0;
            }
        }
        assertThat(dominated).isGreaterThan(500);
    }

    private static IntStream cells(Cells set) {
        return IntStream.range(0, Cells.CAPACITY).filter(set::has);
    }

    private static boolean attackerWinsOutside(Cells zone, long[] sets) {
        return new Minimax(FOUR_BY_FOUR.shape, sets)
                .makerWins(FOUR_BY_FOUR.all.minus(zone).low(), 0);
    }

    private static OpenLines lines(long[] sets) {
        return OpenLines.of(
                FOUR_BY_FOUR,
                LongStream.of(sets).mapToObj(set -> new Cells(set, 0)).toList());
    }

    private Blockade blockade(Grid grid) {
        var defences = new Defences(new Symmetries(grid), 1 << 20, step -> {
            steps.add(step);
            return steps.size();
        });
        return new Blockade(defences, new BusyMoves(), new Budget(() -> false));
    }
}
