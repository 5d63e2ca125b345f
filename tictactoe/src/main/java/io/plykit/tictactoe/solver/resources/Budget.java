package io.plykit.tictactoe.solver.resources;

import java.util.function.BooleanSupplier;

/** Counts one thread's nodes, and stops its search once that has used its share of them or must end for another reason. */
public final class Budget {
    /** Unwinds a search. What it had finished stays in the tables, so a second attempt soon catches up. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    private static final int NODES_BETWEEN_CHECKS = 64;

    private final BooleanSupplier mustStop;
    private long nodes;
    private long lastNode = Long.MAX_VALUE;

    public Budget(BooleanSupplier mustStop) {
        this.mustStop = mustStop;
    }

    /** Lets the next attempt search this many nodes. */
    public void allow(long share) {
        lastNode = nodes + Math.min(share, Long.MAX_VALUE - nodes);
    }

    public void countNode() {
        nodes++;
        if (nodes > lastNode || (nodes % NODES_BETWEEN_CHECKS == 0 && mustStop.getAsBoolean())) {
            throw new Spent();
        }
    }

    public long nodes() {
        return nodes;
    }
}
