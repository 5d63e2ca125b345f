package io.plykit.tictactoe;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** Squares in a straight line, made as they are asked for, so a long line takes no more memory than a short one. */
final class Line extends AbstractList<Square> implements RandomAccess {
    private final Square first;
    private final int rowStep;
    private final int colStep;
    private final int length;

    Line(Square first, int rowStep, int colStep, int length) {
        this.first = first;
        this.rowStep = rowStep;
        this.colStep = colStep;
        this.length = length;
    }

    @Override
    public Square get(int index) {
        Objects.checkIndex(index, length);
        return new Square(first.row() + index * rowStep, first.col() + index * colStep);
    }

    @Override
    public int size() {
        return length;
    }
}
