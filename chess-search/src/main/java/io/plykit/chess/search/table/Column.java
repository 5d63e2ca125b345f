package io.plykit.chess.search.table;

/** One column of a table. Only plykit implements it, and later releases may add methods. */
public interface Column {
    /** Returns its name. */
    String name();

    /** Returns the type of its cells, or of the items of its lists. */
    ValueType type();

    /** Returns whether a cell is a list, with an item for each ply. */
    boolean isList();

    /** Returns whether every row has a value. */
    boolean isNeverNull();

    /** Returns whether it holds what someone wrote, and not text that plykit makes. */
    boolean isUsersText();

    /** Returns whether its values are long and seldom repeated, so that a dictionary of them would be of no use. */
    boolean isLongText();
}
