package io.plykit.tictactoe.solver.grid;

/** A set of cells that changes in place, for the inner loops in which making new {@link Cells} costs too much. */
public final class MutableCells {
    private long low;
    private long high;

    public MutableCells() {}

    public MutableCells(Cells cells) {
        addAll(cells);
    }

    public void add(int cell) {
        low |= Cells.lowBit(cell);
        high |= Cells.highBit(cell);
    }

    public void remove(int cell) {
        low &= ~Cells.lowBit(cell);
        high &= ~Cells.highBit(cell);
    }

    public void addAll(Cells cells) {
        low |= cells.low();
        high |= cells.high();
    }

    public void retainAll(Cells cells) {
        low &= cells.low();
        high &= cells.high();
    }

    /** The lowest cell that is also in the other set, or -1 if there is none. */
    public int firstIn(Cells other) {
        return Cells.first(low & other.low(), high & other.high());
    }

    public Cells toCells() {
        return new Cells(low, high);
    }
}
