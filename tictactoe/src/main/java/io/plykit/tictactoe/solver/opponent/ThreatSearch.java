package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.solver.resources.Budget;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Looks for a forced win in which every move is a four, or threatens a {@link RunOfFours}, as an open three does. The
 * defender tries every reply that could matter, its own fours included, so a win that is found is real.
 *
 * <p>It is a depth-first proof-number search. Each position has two numbers: about how many more positions must be
 * settled to prove the win, and to refute it. The search always goes where either is nearest, so it follows a narrow
 * line ten moves deep long before it would have tried all lines of five.
 */
final class ThreatSearch {
    /** What is known of a position. */
    enum Finding {
        WIN,
        NO_WIN,
        UNKNOWN
    }

    private static final int MOST_POSITIONS = 80_000;

    private final Field field;
    private final int attacker;
    private final int mostMoves;
    private final Budget budget;
    private final Map<Long, ThreatNode> nodes = new HashMap<>();

    /** A search for wins of at most so many moves. It remembers positions from one question to the next. */
    ThreatSearch(Field field, int attacker, int mostMoves, Budget budget) {
        this.field = field;
        this.attacker = attacker;
        this.mostMoves = mostMoves;
        this.budget = budget;
    }

    /** Searches the field, with the attacker to move, for about so many nodes. */
    Finding search(long share) {
        if (nodes.size() > MOST_POSITIONS / 2) {
            nodes.clear();
        }
        ThreatNode root = node(true);
        budget.allow(share);
        try {
            visit(root, mostMoves, ThreatNode.INFINITE, ThreatNode.INFINITE);
        } catch (Budget.Spent e) {
            return Finding.UNKNOWN;
        }
        return root.isWon() ? Finding.WIN : root.isSettled() ? Finding.NO_WIN : Finding.UNKNOWN;
    }

    /** The first move of the win just found. */
    int winningMove() {
        return node(true).winningMove;
    }

    /** The most moves that the win just found can take. */
    int length() {
        return node(true).length;
    }

    /** The cells played in the first moves of the win just found. A defence is likeliest among them. */
    Set<Integer> cellsOfWin(int plies) {
        var cells = new LinkedHashSet<Integer>();
        node(true).addCellsOfWin(plies, cells);
        return cells;
    }

    private ThreatNode node(boolean attacking) {
        return nodes.computeIfAbsent(attacking ? field.hash() : ~field.hash(), hash -> new ThreatNode(attacking));
    }

    /** Searches below a node until it is settled, or one of its numbers reaches its bound. */
    private void visit(ThreatNode node, int movesLeft, int moverBound, int otherBound) {
        boolean attacking = node.attacking;
        if (node.isNew() && attacking) {
            expandAttack(node, movesLeft);
        } else if (node.isNew()) {
            expandDefence(node, movesLeft);
        }
        while (!node.isSettled() && nodes.size() < MOST_POSITIONS) {
            budget.countNode();
            ThreatNode.Choice choice = node.update();
            if (node.isSettled() || node.forMover >= moverBound || node.forOther >= otherBound) {
                return;
            }
            int move = node.move(choice.index());
            field.play(attacking ? attacker : 1 - attacker, move);
            try {
                ThreatNode child = node.child(choice.index(), () -> node(!attacking));
                // A margin over the second best child keeps the search from switching at every step.
                visit(
                        child,
                        attacking ? movesLeft - 1 : movesLeft,
                        otherBound - choice.forOtherElsewhere(),
                        Math.min(moverBound, choice.secondBest() + choice.secondBest() / 4 + 1));
            } finally {
                field.takeBack(move);
            }
        }
    }

    private void expandAttack(ThreatNode node, int movesLeft) {
        int mustBlock = field.threat(1 - attacker);
        if (field.threat(attacker) != Field.NONE) {
            node.win(field.cellsOfLines(attacker, 1, 1)[0], 1);
        } else if (mustBlock == Field.SEVERAL || movesLeft < 2) {
            node.refute();
        } else if (mustBlock != Field.NONE) {
            node.expand(new int[] {mustBlock});
        } else {
            RunOfFours run = RunOfFours.find(field, attacker, movesLeft, budget);
            if (run != null) {
                node.win(run.move(), run.length());
            } else {
                expandByThreats(node);
            }
        }
    }

    private void expandByThreats(ThreatNode node) {
        int[] cells = field.cellsOfLines(attacker, 2, 3);
        int strong = 0;
        // The best come first, so the weak threes are those after the last four or double three.
        for (int i = 0; i < cells.length; i++) {
            if (field.linesThrough(attacker, cells[i], 3) > 1 || field.linesThrough(attacker, cells[i], 2) > 0) {
                strong = i + 1;
            }
        }
        node.expand(cells, strong);
    }

    private void expandDefence(ThreatNode node, int movesLeft) {
        int threat = field.threat(attacker);
        if (field.threat(1 - attacker) != Field.NONE) {
            node.refute();
        } else if (threat == Field.SEVERAL) {
            node.win(Field.NONE, 1);
        } else if (threat != Field.NONE) {
            node.expand(new int[] {threat});
        } else {
            RunOfFours run = RunOfFours.find(field, attacker, movesLeft, budget);
            node.expand(run == null ? new int[0] : run.defences(field, attacker));
        }
    }
}
