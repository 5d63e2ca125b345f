package io.plykit.tictactoe.solver.grid;

/**
 * An immutable set of cells. Cell {@code row * cols + col} is that bit of {@code low}, or from 64 on of {@code high}.
 *
 * <pre>{@code
 * for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) { ... }
 * }</pre>
 */
public record Cells(long low, long high) {
    public static final int CAPACITY = 2 * Long.SIZE;
    public static final Cells NONE = new Cells(0, 0);
    public static final Cells ALL = new Cells(-1, -1);

    public static Cells of(int cell) {
        return NONE.with(cell);
    }

    public Cells with(int cell) {
        return new Cells(low | lowBit(cell), high | highBit(cell));
    }

    public Cells without(int cell) {
        return new Cells(low & ~lowBit(cell), high & ~highBit(cell));
    }

    public Cells and(Cells other) {
        return new Cells(low & other.low, high & other.high);
    }

    public Cells or(Cells other) {
        return new Cells(low | other.low, high | other.high);
    }

    public Cells minus(Cells other) {
        return new Cells(low & ~other.low, high & ~other.high);
    }

    public boolean has(int cell) {
        return ((cell < Long.SIZE ? low : high) & (1L << cell)) != 0;
    }

    public boolean hasAll(Cells other) {
        return ((other.low & ~low) | (other.high & ~high)) == 0;
    }

    public boolean meets(Cells other) {
        return ((low & other.low) | (high & other.high)) != 0;
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** The lowest cell, or -1 if there is none. */
    public int first() {
        return first(low, high);
    }

    /** The lowest cell above this one, or -1 if there is none. */
    public int after(int cell) {
        long above = -2L << cell;
        return cell < Long.SIZE ? first(low & above, high) : first(0, high & above);
    }

    static int first(long low, long high) {
        if (low != 0) {
            return Long.numberOfTrailingZeros(low);
        }
        return high == 0 ? -1 : Long.SIZE + Long.numberOfTrailingZeros(high);
    }

    static long lowBit(int cell) {
        return cell < Long.SIZE ? 1L << cell : 0;
    }

    static long highBit(int cell) {
        return cell < Long.SIZE ? 0 : 1L << cell;
    }

    /** An arbitrary but fixed order, for choosing one of several symmetric sets. */
    public boolean precedes(Cells other) {
        return high != other.high ? high < other.high : low < other.low;
    }

    /** Appends the cells' numbers with commas between them, as a proof writes a set. */
    public void appendTo(StringBuilder text) {
        for (int cell = first(); cell >= 0; cell = after(cell)) {
            text.append(cell);
            if (after(cell) >= 0) {
                text.append(',');
            }
        }
    }
}
