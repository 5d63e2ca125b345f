package io.plykit.chess.spark.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.analysis.ResolvedIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogUtils;
import org.apache.spark.sql.catalyst.catalog.SessionCatalog;
import org.apache.spark.sql.catalyst.plans.logical.LocalRelation$;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.ReplaceTableAsSelect;
import org.apache.spark.sql.catalyst.plans.logical.TableSpec;
import org.apache.spark.sql.connector.catalog.CatalogV2Util;
import org.apache.spark.sql.execution.CommandExecutionMode;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.SparkStrategy;
import org.apache.spark.sql.execution.command.ExecutedCommandExec;
import org.apache.spark.sql.execution.datasources.SaveIntoDataSourceCommand;
import org.apache.spark.sql.execution.datasources.v2.V2SessionCatalog;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import scala.Option;
import scala.collection.immutable.Map;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Replaces a table by one of archives. Spark alone would drop the old table first, and so lose its games if the query
 * fails or reads that table. Here the new parts are committed beside it, then Spark replaces the table by an empty one,
 * and then the parts move in.
 */
public final class TableReplacement implements CreatableRelationProvider {
    /** The option that marks the replacement by an empty table, which is left to Spark. */
    private static final String IS_STAGED = "plykit.staged";

    /** Takes over {@code REPLACE TABLE … USING plyz AS SELECT} in Spark's own catalog. */
    public static final class Strategy extends SparkStrategy {
        @Override
        public Seq<SparkPlan> apply(LogicalPlan plan) {
            List<SparkPlan> plans = List.of();
            if (plan instanceof ReplaceTableAsSelect replace
                    && replace.name() instanceof ResolvedIdentifier name
                    && name.catalog() instanceof V2SessionCatalog catalog
                    && replace.tableSpec() instanceof TableSpec spec
                    && spec.provider().exists("plyz"::equalsIgnoreCase)
                    && !replace.writeOptions().contains(IS_STAGED)
                    && (replace.orCreate() || catalog.tableExists(name.identifier()))) {
                var table = new TableIdentifier(
                        name.identifier().name(), Option.apply(name.identifier().namespace()[0]));
                plans = List.of(new ExecutedCommandExec(new SaveIntoDataSourceCommand(
                        replace.query(),
                        new TableReplacement(replace, spec, table),
                        replace.writeOptions(),
                        SaveMode.Overwrite)));
            }
            return CollectionConverters.asScala(plans).toSeq();
        }
    }

    private final ReplaceTableAsSelect command;
    private final TableSpec spec;
    private final TableIdentifier table;

    private TableReplacement(ReplaceTableAsSelect command, TableSpec spec, TableIdentifier table) {
        this.command = command;
        this.spec = spec;
        this.table = table;
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context, SaveMode mode, Map<String, String> options, Dataset<Row> rows) {
        try {
            replace(rows, options);
            return new WrittenRows(context, rows.schema());
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private void replace(Dataset<Row> rows, Map<String, String> options) throws IOException {
        SparkSession session = rows.sparkSession();
        SessionCatalog catalog = session.sessionState().catalog();
        ArchiveWrite write = TableWrite.checked(
                rows,
                TableProperties.columnsOf(CollectionConverters.asJava(command.partitioning())),
                TableProperties.optionsIn(CollectionConverters.asJava(CatalogV2Util.convertTableProperties(spec))),
                CollectionConverters.asJava(options));
        var folder = new Path(
                spec.location().isEmpty()
                        ? catalog.defaultTablePath(table)
                        : catalog.makeQualifiedTablePath(
                                CatalogUtils.stringToURI(spec.location().get()),
                                table.database().get()));
        StagedParts parts = write.stageIn(folder.getParent());
        var marked = new HashMap<>(CollectionConverters.asJava(options));
        marked.put(IS_STAGED, "true");
        var byEmptyTable = new ReplaceTableAsSelect(
                command.name(),
                command.partitioning(),
                LocalRelation$.MODULE$.apply(rows.schema()),
                spec,
                Map.from(CollectionConverters.asScala(marked)),
                command.orCreate(),
                true);
        try {
            session.sessionState()
                    .executePlan(byEmptyTable, CommandExecutionMode.ALL())
                    .assertCommandExecuted();
        } catch (Exception e) {
            throw new IOException(parts.failure("cannot replace " + table + ": " + e.getMessage()), e);
        }
        parts.replace(folder);
    }
}
