package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Direction;

/**
 * A whole row, column or diagonal of a board of any size. A square's index along it is its column if this is a row, and
 * otherwise its row.
 *
 * @param offset the number of a row; otherwise the column at which the line would meet row 0
 */
record FullLine(Direction direction, int offset) implements Comparable<FullLine> {
    static FullLine through(Square square, Direction direction) {
        return new FullLine(
                direction, direction == Direction.ROW ? square.row() : square.col() - direction.colStep * square.row());
    }

    int indexOf(Square square) {
        return direction == Direction.ROW ? square.col() : square.row();
    }

    Square square(int index) {
        return direction == Direction.ROW
                ? new Square(offset, index)
                : new Square(index, offset + direction.colStep * index);
    }

    int firstIndex(Shape shape) {
        return switch (direction) {
            case ROW, COLUMN -> 0;
            case DIAGONAL -> Math.max(0, -offset);
            case ANTI_DIAGONAL -> Math.max(0, offset - shape.cols() + 1);
        };
    }

    int lastIndex(Shape shape) {
        return switch (direction) {
            case ROW -> shape.cols() - 1;
            case COLUMN -> shape.rows() - 1;
            case DIAGONAL -> Math.min(shape.rows() - 1, shape.cols() - 1 - offset);
            case ANTI_DIAGONAL -> Math.min(shape.rows() - 1, offset);
        };
    }

    /** An order keeps a hash map quick, even if a player chooses lines whose hash codes collide. */
    @Override
    public int compareTo(FullLine other) {
        return offset != other.offset ? Integer.compare(offset, other.offset) : direction.compareTo(other.direction);
    }
}
