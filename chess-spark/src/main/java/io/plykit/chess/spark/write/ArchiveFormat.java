package io.plykit.chess.spark.write;

import io.plykit.chess.archive.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Archives as a format for Spark's writer of files, which names, commits and cleans up the parts. It reads nothing. */
public final class ArchiveFormat implements FileFormat {
    static Level level(Map<String, String> options) {
        String name = options.getOrDefault("level", Level.FAST.name());
        for (Level level : Level.values()) {
            if (level.name().equalsIgnoreCase(name.strip())) {
                return level;
            }
        }
        throw new IllegalArgumentException("the option 'level' is fast, best or indexed, not '" + name + "'");
    }

    @Override
    public Option<StructType> inferSchema(
            SparkSession session, scala.collection.immutable.Map<String, String> options, Seq<FileStatus> files) {
        return Option.empty();
    }

    @Override
    public OutputWriterFactory prepareWrite(
            SparkSession session, Job job, scala.collection.immutable.Map<String, String> options, StructType schema) {
        return new Writers(level(new CaseInsensitiveStringMap(CollectionConverters.asJava(options))));
    }

    private static final class Writers extends OutputWriterFactory {
        private static final long serialVersionUID = 1L;

        private final Level level;

        Writers(Level level) {
            this.level = level;
        }

        @Override
        public String getFileExtension(TaskAttemptContext context) {
            return ".plyz";
        }

        @Override
        public OutputWriter newInstance(String name, StructType schema, TaskAttemptContext context) {
            try {
                var path = new Path(name);
                return new PartWriter(
                        name, path.getFileSystem(context.getConfiguration()).create(path), level);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
