package io.plykit.chess.spark;

import io.plykit.chess.spark.write.TableReplacement;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import scala.runtime.BoxedUnit;

/** Makes the replacement of a table safe. Spark finds it in the jar when a session starts. */
public final class PlyzExtensions implements SparkSessionExtensionsProvider {
    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        extensions.injectPlannerStrategy(session -> new TableReplacement.Strategy());
        return BoxedUnit.UNIT;
    }
}
