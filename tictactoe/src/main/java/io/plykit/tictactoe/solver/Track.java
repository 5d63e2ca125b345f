package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;

/**
 * A whole row, column or diagonal of a board of any size. A place along it is a column if the track is a row, and
 * otherwise a row.
 *
 * @param direction an index of {@link Grid#DIRECTIONS}
 * @param offset the row of a row; otherwise the column at which the track would meet row 0
 */
record Track(int direction, int offset) implements Comparable<Track> {
    static Track through(Square square, int direction) {
        return new Track(
                direction, direction == 0 ? square.row() : square.col() - Grid.DIRECTIONS[direction][1] * square.row());
    }

    int place(Square square) {
        return direction == 0 ? square.col() : square.row();
    }

    Square square(int place) {
        return direction == 0
                ? new Square(offset, place)
                : new Square(place, offset + Grid.DIRECTIONS[direction][1] * place);
    }

    int firstPlace(Shape shape) {
        return switch (direction) {
            case 2 -> Math.max(0, -offset);
            case 3 -> Math.max(0, offset - shape.cols() + 1);
            default -> 0;
        };
    }

    int lastPlace(Shape shape) {
        return switch (direction) {
            case 0 -> shape.cols() - 1;
            case 1 -> shape.rows() - 1;
            case 2 -> Math.min(shape.rows() - 1, shape.cols() - 1 - offset);
            default -> Math.min(shape.rows() - 1, offset);
        };
    }

    /** An order keeps a hash map quick, whatever tracks collide in it. */
    @Override
    public int compareTo(Track other) {
        return Long.compare(4L * offset + direction, 4L * other.offset + other.direction);
    }
}
