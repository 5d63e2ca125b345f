package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.solver.resources.Key;

/**
 * The positions after some number of moves, each with the number of games that lead to it. It is a hash table with
 * linear probing, at most half full, of three longs a slot:
 *
 * <pre>
 * | marks of the side to move | marks of the other | games, 0 if free |
 * </pre>
 */
final class PositionsAtPly {
    interface Visitor {
        void visit(long mover, long other, long games);
    }

    private static final int SLOT = 3;

    private long[] slots = new long[SLOT * 16];
    private int size;

    int size() {
        return size;
    }

    long bytes() {
        return (long) slots.length * Long.BYTES;
    }

    /** Whether the next addition doubles the table. */
    boolean isFull() {
        return 2 * SLOT * size >= slots.length;
    }

    void add(long mover, long other, long games) {
        if (isFull()) {
            long[] old = slots;
            slots = new long[2 * old.length];
            size = 0;
            visit(old, this::add);
        }
        int at = SLOT * ((int) Key.mix(mover + Key.mix(other)) & (slots.length / SLOT - 1));
        while (slots[at + 2] != 0 && (slots[at] != mover || slots[at + 1] != other)) {
            at = at + SLOT == slots.length ? 0 : at + SLOT;
        }
        size += slots[at + 2] == 0 ? 1 : 0;
        slots[at] = mover;
        slots[at + 1] = other;
        slots[at + 2] = Math.addExact(slots[at + 2], games);
    }

    void forEach(Visitor visitor) {
        visit(slots, visitor);
    }

    private static void visit(long[] slots, Visitor visitor) {
        for (int at = 0; at < slots.length; at += SLOT) {
            if (slots[at + 2] != 0) {
                visitor.visit(slots[at], slots[at + 1], slots[at + 2]);
            }
        }
    }
}
