package io.plykit.chess.spark.read;

import io.plykit.chess.archive.container.BlockPlace;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Splits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.connector.read.InputPartition;
import org.jspecify.annotations.Nullable;

/**
 * What one task reads: some adjacent blocks of an archive, or all of a file that can only be read from its start.
 *
 * @param length how long the file was when it was listed
 * @param firstBlock null for a whole file
 */
record FilePart(String file, long length, @Nullable BlockPlace firstBlock, int blocks) implements InputPartition {
    /** Cuts files into enough parts for so many cores, as far as their blocks allow, and into none much larger than given. */
    static List<FilePart> plan(List<FileStatus> files, int cores, long mostBytes, Configuration hadoop) {
        long allBytes = files.stream().mapToLong(FileStatus::getLen).sum();
        long partBytes = Math.min(mostBytes, allBytes / Math.max(cores, 2));
        return files.parallelStream()
                .flatMap(file -> cut(file.getPath().toString(), file.getLen(), partBytes, hadoop).stream())
                .toList();
    }

    private static List<FilePart> cut(String file, long length, long partBytes, Configuration hadoop) {
        try (OpenedSource source = HadoopFiles.open(file, length, hadoop)) {
            if (source.contents().isEmpty()) {
                return List.of(new FilePart(file, length, null, 0));
            } else if (source.hasStrayBytes()) {
                throw new IOException(file + " goes on after the archive's end, and a query would miss any games"
                        + " there; 'plykit unpack --salvage' recovers them");
            }
            List<BlockPlace> places = source.blockPlaces();
            var parts = new ArrayList<FilePart>();
            for (int first = 0, end = 1; end <= places.size(); end++) {
                if (end == places.size()
                        || places.get(end).offset() - places.get(first).offset() >= partBytes) {
                    parts.add(new FilePart(file, length, places.get(first), end - first));
                    first = end;
                }
            }
            return parts;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    Splits splitsOf(OpenedSource source) throws IOException {
        return firstBlock == null ? source.splits() : source.splitsAt(firstBlock, blocks);
    }
}
