package io.plykit.tictactoe.solver.opponent;

import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A position of a {@link ThreatSearch}, with its proof numbers as the side to move sees them. */
final class ThreatNode {
    static final int INFINITE = 1 << 28;
    /** What an untried attack is first thought to need for each that ranks before it. */
    private static final int PER_RANK = 2;
    /** What it needs besides if it makes just one three, which is seldom a threat. */
    private static final int UNLIKELY_MOVE = 30;

    private static final int[] NO_MOVES = {};
    private static final ThreatNode[] NO_CHILDREN = {};

    /**
     * The move to search next.
     *
     * @param secondBest what the mover would need by its next best move
     * @param forOtherElsewhere what the other side needs against all the remaining moves
     */
    record Choice(int index, int secondBest, int forOtherElsewhere) {}

    /** Whether the attacker is to move. */
    final boolean attacking;
    /** About how many more positions must be settled for the mover to get its way: 0 if it has. */
    int forMover = 1;
    /** The same for the other side. */
    int forOther = 1;
    /** Once the attacker's win is proved: its moves until it has a line. */
    int length;
    /** Once the attacker's win is proved, if it is to move. */
    int winningMove = Field.NONE;

    private int[] moves = NO_MOVES;
    private int likelyMoves;
    /** A child is null until it is first visited. */
    private @Nullable ThreatNode[] children = NO_CHILDREN;

    ThreatNode(boolean attacking) {
        this.attacking = attacking;
    }

    boolean isNew() {
        return moves.length == 0 && !isSettled();
    }

    boolean isSettled() {
        return forMover == 0 || forOther == 0;
    }

    boolean isWon() {
        return (attacking ? forMover : forOther) == 0;
    }

    void win(int move, int movesToWin) {
        settle(attacking);
        winningMove = move;
        length = movesToWin;
    }

    void refute() {
        settle(!attacking);
    }

    private void settle(boolean moverSucceeds) {
        forMover = moverSucceeds ? 0 : INFINITE;
        forOther = moverSucceeds ? INFINITE : 0;
    }

    void expand(int[] cells) {
        expand(cells, cells.length);
    }

    /** Gives the node its moves, of which the first so many are likely. With none, the attack is over. */
    void expand(int[] cells, int likely) {
        moves = cells;
        likelyMoves = likely;
        children = new ThreatNode[cells.length];
        if (cells.length == 0) {
            refute();
        }
    }

    int move(int index) {
        return moves[index];
    }

    ThreatNode child(int index, Supplier<ThreatNode> ifNew) {
        ThreatNode child = Objects.requireNonNullElseGet(children[index], ifNew);
        children[index] = child;
        return child;
    }

    /** Takes the numbers from the children. The mover needs one to go its way, and the other side needs them all. */
    Choice update() {
        int best = 0;
        int least = INFINITE;
        int second = INFINITE;
        long sum = 0;
        int ofBest = 0;
        int longest = 0;
        for (int i = 0; i < children.length; i++) {
            ThreatNode child = children[i];
            int own = child != null ? child.forOther : firstEstimate(i);
            int others = child != null ? child.forMover : 1;
            sum += others;
            second = Math.min(second, Math.max(least, own));
            if (own < least) {
                best = i;
                least = own;
                ofBest = others;
            }
            longest = Math.max(longest, child != null ? child.length : 0);
        }
        forMover = least;
        forOther = least == 0 ? INFINITE : (int) Math.min(sum, INFINITE - 1);
        if (isWon() && attacking) {
            win(moves[best], Objects.requireNonNull(children[best]).length + 1);
        } else if (isWon()) {
            win(Field.NONE, longest);
        }
        return new Choice(best, second, forOther - ofBest);
    }

    private int firstEstimate(int rank) {
        return attacking ? 1 + PER_RANK * rank + (rank < likelyMoves ? 0 : UNLIKELY_MOVE) : 1;
    }

    /** Adds the cells that are played in the first plies of the win. */
    void addCellsOfWin(int plies, Set<Integer> cells) {
        if (winningMove != Field.NONE) {
            cells.add(winningMove);
        }
        for (int i = 0; plies > 0 && i < children.length; i++) {
            ThreatNode child = children[i];
            if (child != null && child.isWon()) {
                cells.add(moves[i]);
                child.addCellsOfWin(plies - 1, cells);
            }
        }
    }
}
