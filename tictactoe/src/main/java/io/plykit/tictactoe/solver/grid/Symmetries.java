package io.plykit.tictactoe.solver.grid;

import io.plykit.tictactoe.Shape;

/**
 * The rotations and reflections of a board. A symmetry is a number whose bits say what is done, in this order:
 *
 * <pre>
 * 1: reverse the rows    2: reverse the columns    4: swap rows with columns (square boards only)
 * </pre>
 */
public final class Symmetries {
    private static final int BYTE_VALUES = 256;

    private final Shape shape;
    /** By symmetry, then by byte of a set and that byte's value: the two halves of its image. */
    private final long[][] lowImages;

    private final long[][] highImages;

    public Symmetries(Grid grid) {
        shape = grid.shape;
        int bytes = (grid.size + Byte.SIZE - 1) / Byte.SIZE;
        lowImages = new long[shape.rows() == shape.cols() ? 8 : 4][bytes * BYTE_VALUES];
        highImages = new long[count()][bytes * BYTE_VALUES];
        for (int symmetry = 0; symmetry < count(); symmetry++) {
            for (int cell = 0; cell < grid.size; cell++) {
                Cells image = Cells.of(map(symmetry, cell));
                int base = cell / Byte.SIZE * BYTE_VALUES;
                int bit = 1 << (cell % Byte.SIZE);
                for (int lower = base; lower < base + bit; lower++) {
                    lowImages[symmetry][lower + bit] = lowImages[symmetry][lower] | image.low();
                    highImages[symmetry][lower + bit] = highImages[symmetry][lower] | image.high();
                }
            }
        }
    }

    /** How many there are, counting number 0, which changes nothing. */
    public int count() {
        return lowImages.length;
    }

    /** The symmetry that undoes this one. All but the two quarter turns undo themselves. */
    public static int inverse(int symmetry) {
        return symmetry == 5 || symmetry == 6 ? 5 + 6 - symmetry : symmetry;
    }

    public int map(int symmetry, int cell) {
        int row = (symmetry & 1) == 0 ? cell / shape.cols() : shape.rows() - 1 - cell / shape.cols();
        int col = (symmetry & 2) == 0 ? cell % shape.cols() : shape.cols() - 1 - cell % shape.cols();
        return (symmetry & 4) == 0 ? row * shape.cols() + col : col * shape.cols() + row;
    }

    public Cells map(int symmetry, Cells cells) {
        long high = shape.squares() > Long.SIZE ? image(highImages[symmetry], cells) : 0;
        return new Cells(image(lowImages[symmetry], cells), high);
    }

    /** The image of a set on a board of at most 64 cells, where one long holds it. */
    public long mapSmall(int symmetry, long cells) {
        return image(lowImages[symmetry], 0, cells);
    }

    private static long image(long[] table, Cells cells) {
        return image(table, 0, cells.low()) | image(table, Long.BYTES * BYTE_VALUES, cells.high());
    }

    private static long image(long[] table, int start, long cells) {
        long image = 0;
        int base = start;
        for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
            image |= table[base + (int) (rest & (BYTE_VALUES - 1))];
            base += BYTE_VALUES;
        }
        return image;
    }
}
