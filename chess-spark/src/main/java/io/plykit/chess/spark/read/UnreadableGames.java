package io.plykit.chess.spark.read;

import org.apache.spark.sql.connector.metric.CustomSumMetric;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;

/** The scan's metric of how many games had null cells, or no ply rows, because their moves cannot be read. */
public final class UnreadableGames extends CustomSumMetric {
    private static final String NAME = "unreadableGames";

    /** One task's share. */
    record OfTask(long value) implements CustomTaskMetric {
        @Override
        public String name() {
            return NAME;
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "number of unreadable games";
    }
}
