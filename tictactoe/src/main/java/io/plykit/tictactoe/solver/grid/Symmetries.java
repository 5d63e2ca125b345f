package io.plykit.tictactoe.solver.grid;

import io.plykit.tictactoe.Shape;

/** The rotations and reflections of a board, but for the identity. Each maps a set of cells a byte at a time. */
public final class Symmetries {
    private final long[][] images;
    /** What {@link #reduce} found. */
    public long first;

    public long second;

    public Symmetries(Grid grid) {
        Shape shape = grid.shape;
        images = new long[shape.rows() == shape.cols() ? 7 : 3][(grid.size + 7) / 8 * 256];
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            int flips = symmetry + 1;
            for (int cell = 0; cell < grid.size; cell++) {
                int row = (flips & 1) == 0 ? cell / shape.cols() : shape.rows() - 1 - cell / shape.cols();
                int col = (flips & 2) == 0 ? cell % shape.cols() : shape.cols() - 1 - cell % shape.cols();
                long image = 1L << ((flips & 4) == 0 ? row * shape.cols() + col : col * shape.cols() + row);
                int base = cell / 8 * 256;
                int bit = 1 << (cell % 8);
                for (int lower = 0; lower < bit; lower++) {
                    images[symmetry][base + bit + lower] = images[symmetry][base + lower] | image;
                }
            }
        }
    }

    public int count() {
        return images.length;
    }

    /** Leaves the least image of two sets in {@link #first} and {@link #second}, the same for all symmetric positions. */
    public void reduce(long one, long two) {
        first = one;
        second = two;
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            long image = map(symmetry, one);
            if (image <= first) {
                second = image < first ? map(symmetry, two) : Math.min(second, map(symmetry, two));
                first = image;
            }
        }
    }

    /** How many different positions are symmetric to this one, itself included. */
    public int variants(long one, long two) {
        int unchanged = 1;
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            unchanged += map(symmetry, one) == one && map(symmetry, two) == two ? 1 : 0;
        }
        return (images.length + 1) / unchanged;
    }

    public long map(int symmetry, long cells) {
        long[] table = images[symmetry];
        long image = 0;
        long rest = cells;
        for (int base = 0; rest != 0; base += 256) {
            image |= table[base + (int) (rest & 255)];
            rest >>>= 8;
        }
        return image;
    }
}
