package io.plykit.server.store;

/** The pieces of SQL in which the two databases differ. */
enum Dialect {
    SQLITE,
    POSTGRESQL;

    /** The database's own time, in milliseconds since 1970. */
    String millis() {
        String seconds = this == SQLITE ? "unixepoch('subsec')" : "extract(epoch FROM clock_timestamp())";
        return "CAST(1000 * " + seconds + " AS bigint)";
    }

    /** The test that a value is in a parameter, which is a text of numbers with commas between. */
    String inList() {
        return this == SQLITE
                ? "IN (SELECT value FROM json_each('[' || ? || ']'))"
                : "= ANY (CAST(string_to_array(?, ',') AS bigint[]))";
    }

    /** Ends a query, so that it locks its rows and leaves out those that someone else has locked. SQLite locks no rows. */
    String skipLocked() {
        return this == SQLITE ? "" : " FOR NO KEY UPDATE SKIP LOCKED";
    }
}
