package io.plykit.server.store;

/** The pieces of SQL in which the two databases differ. */
enum Dialect {
    SQLITE("unixepoch('subsec')", ""),
    POSTGRESQL("extract(epoch FROM clock_timestamp())", "FOR NO KEY UPDATE SKIP LOCKED");

    private final String seconds;
    private final String skipLocked;

    Dialect(String seconds, String skipLocked) {
        this.seconds = seconds;
        this.skipLocked = skipLocked;
    }

    /** The database's own time, in milliseconds since 1970. */
    String millis() {
        return "CAST(1000 * " + seconds + " AS bigint)";
    }

    /**
     * A condition that picks a table's rows as {@code condition} does, but for those that someone else has locked. So a
     * write never waits for a row. SQLite has no locks on rows.
     *
     * @param key a column that tells the rows apart, on PostgreSQL
     */
    String unlocked(String table, String key, String condition) {
        return skipLocked.isEmpty()
                ? condition
                : "%2$s = ANY (ARRAY(SELECT %2$s FROM %1$s WHERE %3$s %4$s))"
                        .formatted(table, key, condition, skipLocked);
    }
}
