package io.plykit.chess.spark.write;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The new parts of an overwrite, committed to a hidden folder. Nothing old is removed before they are complete, so a
 * query may read what it overwrites, and one that fails changes nothing.
 */
final class StagedParts {
    private final FileSystem system;
    private final Path staging;

    private StagedParts(FileSystem system, Path staging) {
        this.system = system;
        this.staging = staging;
    }

    /** Has a job write a new hidden folder inside another, and removes it if the job fails. */
    static StagedParts write(FileSystem system, Path parent, Consumer<Path> job) throws IOException {
        var staging = new Path(parent, ".plyz-staging-" + UUID.randomUUID());
        boolean isComplete = false;
        try {
            job.accept(staging);
            isComplete = true;
            return new StagedParts(system, staging);
        } finally {
            if (!isComplete) {
                system.delete(staging, true);
            }
        }
    }

    /** Makes them all that a folder holds. A file of that name is replaced. */
    void replace(Path folder) throws IOException {
        if (system.exists(folder) && !system.getFileStatus(folder).isDirectory()) {
            delete(folder);
        }
        system.mkdirs(folder);
        Set<String> kept = new HashSet<>(Set.of(staging.getName()));
        for (FileStatus entry : system.listStatus(staging)) {
            var target = new Path(folder, entry.getPath().getName());
            delete(target);
            if (!system.rename(entry.getPath(), target)) {
                throw new IOException(failure("cannot move " + entry.getPath() + " to " + target));
            }
            kept.add(target.getName());
        }
        for (FileStatus entry : system.listStatus(folder)) {
            if (!kept.contains(entry.getPath().getName())) {
                delete(entry.getPath());
            }
        }
        system.delete(staging, true);
    }

    private void delete(Path path) throws IOException {
        if (!system.delete(path, true) && system.exists(path)) {
            throw new IOException(failure("cannot remove " + path));
        }
    }

    /** What went wrong, and where the new games are. */
    String failure(String what) {
        return what + "; the new parts that are not yet in place are in " + staging;
    }
}
