package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.opponent.ThreatSearch.Finding;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Deadline;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Chooses a move on a board of any size. It takes a forced win if it finds one. Otherwise it ranks the moves by looking
 * ahead, and plays the best after which it finds no forced win for the other side.
 */
public final class Opponent {
    /** With longer lines there are no threats worth a search, since the defender has time to block them all. */
    private static final int LONGEST_SEARCHED_LINE = 16;

    private static final int LONGEST_WIN = 24;
    /** The nodes that each stage may take, so that a move comes in a second or two however long the limit is. */
    private static final long STAGE_NODES = 600_000;

    private static final long FIRST_DEFENCE_NODES = 1_000;
    private static final int DEFENCES = 48;
    private static final int PLIES_TO_DISTURB = 6;

    private final Field field;
    private final int player;
    private final Deadline deadline;
    private final Budget budget;
    private Deadline stageEnd;

    private Opponent(Field field, int player, Deadline deadline) {
        this.field = field;
        this.player = player;
        this.deadline = deadline;
        stageEnd = deadline;
        budget = new Budget(() -> stageEnd.hasPassed());
    }

    /** The next move of an unfinished game, whose moves so far are legal. */
    public static Square move(Shape shape, List<Square> moves, Deadline deadline, RandomGenerator random) {
        var wholeBoard = new RuleOfThumb(shape, moves, deadline.part(0.5));
        Square forced = wholeBoard.forcedMove();
        if (forced != null) {
            return forced;
        }
        if (shape.k() > LONGEST_SEARCHED_LINE) {
            return wholeBoard.bestSquare(random);
        }
        var region = new Region(shape, wholeBoard.marksByImportance());
        int cell = new Opponent(new Field(region, moves), moves.size() % 2, deadline).choose(random);
        return cell == Field.NONE ? wholeBoard.bestSquare(random) : region.square(cell);
    }

    private int choose(RandomGenerator random) {
        stageEnd = deadline.part(0.35);
        int win = shortestWin();
        if (win != Field.NONE) {
            return win;
        }
        stageEnd = deadline.part(0.25);
        budget.allow(STAGE_NODES);
        List<Integer> ranked = new LookAhead(field, budget).rank(player, random);
        return ranked.isEmpty() ? Field.NONE : safest(ranked);
    }

    /** The first move of a forced win. Seeking ever shorter ones makes each move bring the end nearer. */
    private int shortestWin() {
        int move = Field.NONE;
        long lastNode = budget.nodes() + STAGE_NODES;
        for (int moves = LONGEST_WIN; moves >= 2; ) {
            var search = new ThreatSearch(field, player, moves, budget);
            if (search.search(lastNode - budget.nodes()) != Finding.WIN) {
                break;
            }
            move = search.winningMove();
            moves = Math.min(moves, search.length()) - 1;
            stageEnd = deadline.part(0.5);
        }
        return move;
    }

    /** The best move that does not lose by force, as far as there is time to tell; or else the one that lasts longest. */
    private int safest(List<Integer> ranked) {
        var trials = new Trials();
        stageEnd = deadline.part(0.5);
        if (trials.attackAfter(ranked.get(0), STAGE_NODES) != Finding.WIN) {
            return ranked.get(0);
        }
        stageEnd = deadline;
        var candidates = new LinkedHashSet<>(ranked.subList(1, ranked.size()));
        candidates.addAll(trials.cellsOfFirstWin);
        IntStream.of(field.promisingCells(player, DEFENCES)).forEach(candidates::add);
        candidates.remove(ranked.get(0));
        long lastNode = budget.nodes() + 2 * STAGE_NODES;
        for (long share = FIRST_DEFENCE_NODES; !candidates.isEmpty(); share *= 2) {
            for (int cell : List.copyOf(candidates)) {
                if (deadline.hasPassed() || budget.nodes() > lastNode) {
                    return candidates.iterator().next();
                }
                Finding finding = trials.attackAfter(cell, share);
                if (finding == Finding.NO_WIN) {
                    return cell;
                }
                if (finding == Finding.WIN) {
                    candidates.remove(cell);
                }
            }
        }
        return trials.slowestLoss;
    }

    /** Tries moves against the other side's threat search, and keeps what their losses show. */
    private final class Trials {
        private final ThreatSearch search = new ThreatSearch(field, 1 - player, LONGEST_WIN, budget);
        private Set<Integer> cellsOfFirstWin = Set.of();
        private int slowestLoss = Field.NONE;
        private int longestWin;

        /** A four only puts the attack off by a move, so it counts as a defence only if the attack is gone after it. */
        Finding attackAfter(int cell, long share) {
            field.play(player, cell);
            int block = field.threat(player);
            if (block >= 0) {
                field.play(1 - player, block);
            }
            int forcedReply = block >= 0 ? field.threat(1 - player) : Field.NONE;
            if (forcedReply >= 0) {
                field.play(player, forcedReply);
            }
            Finding finding = search.search(share);
            if (finding == Finding.WIN) {
                noteLoss(cell);
            }
            IntStream.of(forcedReply, block, cell).filter(played -> played >= 0).forEach(field::takeBack);
            return finding;
        }

        private void noteLoss(int cell) {
            if (slowestLoss == Field.NONE) {
                cellsOfFirstWin = search.cellsOfWin(PLIES_TO_DISTURB);
            }
            if (search.length() > longestWin) {
                longestWin = search.length();
                slowestLoss = cell;
            }
        }
    }
}
