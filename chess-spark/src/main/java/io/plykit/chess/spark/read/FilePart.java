package io.plykit.chess.spark.read;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameRange;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * What one task reads: some adjacent blocks of an archive, or all of a file that can only be read from its start.
 *
 * @param length how long the file was when it was listed
 * @param folderCells the cells that the file's folders give
 * @param pgnBytes about how much PGN the part holds
 */
record FilePart(
        String file,
        long length,
        Map<String, @Nullable Object> folderCells,
        long pgnBytes,
        long firstGame,
        long lastGame)
        implements InputPartition {
    /** How many files the driver opens at once. In an object store it mostly waits for them. */
    private static final int OPENING_THREADS = 8;

    /** About how many times smaller PGN becomes under zstd and the like. */
    private static final int COMPRESSION = 7;

    /** Cuts files into enough parts for so many cores, as far as their blocks allow, and into none much larger than given. */
    static List<FilePart> plan(
            List<GameFile> files, StructType folderColumns, int cores, long mostBytes, Configuration hadoop) {
        long allBytes = files.stream().mapToLong(GameFile::length).sum();
        long partBytes = Math.min(mostBytes, allBytes / Math.max(cores, 2));
        ExecutorService threads = Executors.newFixedThreadPool(OPENING_THREADS);
        try {
            UserGroupInformation caller = UserGroupInformation.getCurrentUser();
            var cuts = new ArrayList<Future<List<FilePart>>>();
            for (GameFile file : files) {
                Map<String, @Nullable Object> cells = FolderColumns.cellsOf(file, folderColumns);
                PrivilegedExceptionAction<List<FilePart>> cut = () -> cut(file, cells, partBytes, hadoop);
                cuts.add(threads.submit(() -> caller.doAs(cut)));
            }
            var parts = new ArrayList<FilePart>();
            for (Future<List<FilePart>> cut : cuts) {
                parts.addAll(cut.get());
            }
            return parts;
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            throw new UncheckedIOException(cause.getMessage(), new IOException(cause));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the query was interrupted");
        } finally {
            threads.shutdownNow();
        }
    }

    private static List<FilePart> cut(
            GameFile file, Map<String, @Nullable Object> cells, long partBytes, Configuration hadoop)
            throws IOException {
        String path = file.path();
        try (GameSource source = HadoopFiles.open(path, file.length(), hadoop)) {
            if (source.hasStrayBytes()) {
                throw new IOException(path + " goes on after the archive's end, and a query would miss any games"
                        + " there; 'plykit unpack --salvage' recovers them");
            }
            long pgnBytes = source.summary()
                    .map(Summary::originalBytes)
                    .orElse(file.length() * (GameFiles.decodedName(path).equals(path) ? 1 : COMPRESSION));
            List<GameRange> ranges = source.ranges(partBytes);
            return ranges.stream()
                    .map(range -> new FilePart(
                            path, file.length(), cells, pgnBytes / ranges.size(), range.first(), range.last()))
                    .toList();
        }
    }
}
