package io.plykit.chess;

import io.plykit.chess.bitboard.Fen;

/** A square. They are declared rank by rank, so a1 has the ordinal 0 and h8 has 63. */
public enum Square {
    A1,
    B1,
    C1,
    D1,
    E1,
    F1,
    G1,
    H1,
    A2,
    B2,
    C2,
    D2,
    E2,
    F2,
    G2,
    H2,
    A3,
    B3,
    C3,
    D3,
    E3,
    F3,
    G3,
    H3,
    A4,
    B4,
    C4,
    D4,
    E4,
    F4,
    G4,
    H4,
    A5,
    B5,
    C5,
    D5,
    E5,
    F5,
    G5,
    H5,
    A6,
    B6,
    C6,
    D6,
    E6,
    F6,
    G6,
    H6,
    A7,
    B7,
    C7,
    D7,
    E7,
    F7,
    G7,
    H7,
    A8,
    B8,
    C8,
    D8,
    E8,
    F8,
    G8,
    H8;

    private static final Square[] ALL = values();

    /**
     * Returns the square on a file and a rank, both counted from 0.
     *
     * @throws IllegalArgumentException if either is not from 0 to 7
     */
    public static Square of(int file, int rank) {
        if (((file | rank) & ~7) != 0) {
            throw new IllegalArgumentException("no square has file " + file + " and rank " + rank);
        }
        return ALL[rank * 8 + file];
    }

    static Square at(int index) {
        return ALL[index];
    }

    /** Returns the file, from 0 for a to 7 for h. */
    public int file() {
        return ordinal() & 7;
    }

    /** Returns the rank, from 0 for the first to 7 for the eighth. */
    public int rank() {
        return ordinal() >> 3;
    }

    /** Returns the name as players write it, such as {@code e4}. */
    @Override
    public String toString() {
        return Fen.square(ordinal());
    }
}
