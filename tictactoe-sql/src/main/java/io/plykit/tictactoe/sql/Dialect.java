package io.plykit.tictactoe.sql;

/** The kinds of SQL in which a {@link SqlStatement} can be had. */
public enum Dialect {
    /** Oracle 11g Release 2 and later. H2 runs it unchanged. */
    ORACLE,
    /** Oracle 10g, which has no {@code LISTAGG}. */
    ORACLE10G,
    /** PostgreSQL. */
    POSTGRESQL,
    /** SQLite 3.40 and later. */
    SQLITE
}
