package io.plykit.chess.search.table;

/** What a cell holds, or what each item of a list does. */
public enum ValueType {
    /** A whole number of 32 bits. */
    INTEGER,
    /** A whole number of 64 bits. */
    LONG,
    /** A number with up to three decimals, such as seconds. */
    DECIMAL,
    DATE,
    TEXT,
    BYTES
}
