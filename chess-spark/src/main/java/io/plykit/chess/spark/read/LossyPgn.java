package io.plykit.chess.spark.read;

import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;

/**
 * A write of {@code bytes} reads {@code pgn} only to compare the two, so a game that does not fit the encoding must not
 * fail it. The write says so to the scans of its jobs, which then put U+FFFD in that one column.
 */
public final class LossyPgn {
    private static final String PROPERTY = "plykit.lossyPgn";

    private LossyPgn() {}

    /** Runs a write on this thread, and tells its tasks whether {@code pgn} may be lossy. */
    public static void allowDuring(SparkSession session, boolean isAllowed, Runnable write) {
        SparkContext context = session.sparkContext();
        String before = context.getLocalProperty(PROPERTY);
        context.setLocalProperty(PROPERTY, String.valueOf(isAllowed));
        try {
            write.run();
        } finally {
            context.setLocalProperty(PROPERTY, before);
        }
    }

    static boolean isAllowedInThisTask() {
        return Boolean.parseBoolean(TaskContext.get().getLocalProperty(PROPERTY));
    }
}
