package io.plykit.server.browse;

import io.plykit.chess.search.scan.KeptBatches;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** All the files at one time, and what has been learned of them. They close when their last user lets go. */
final class Snapshot {
    /** A search of this much PGN takes long enough to be felt. */
    private static final long SLOW_PGN_BYTES = 16 << 20;

    /** A compressed file holds about so many times its size in PGN. */
    private static final int USUAL_COMPRESSION = 6;

    final List<OpenFile> files = new ArrayList<>();
    final Suggestions suggestions = new Suggestions();
    final Answers answers = new Answers();
    final KeptBatches<OpenFile> batches = new KeptBatches<>(Runtime.getRuntime().maxMemory() / 3, OpenFile::isIndexed);

    private final AtomicInteger users = new AtomicInteger(1);

    /** Opens the files. The caller is their first user. */
    Snapshot(List<NamedFile> named) throws IOException {
        try {
            for (NamedFile file : named) {
                files.add(new OpenFile(file));
            }
        } catch (IOException | RuntimeException e) {
            release();
            throw e;
        }
    }

    Snapshot retain() {
        users.incrementAndGet();
        return this;
    }

    void release() {
        if (users.decrementAndGet() > 0) {
            return;
        }
        try {
            for (OpenFile file : files) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isIndexed() {
        return files.stream().allMatch(OpenFile::isIndexed);
    }

    boolean isIntact() {
        return files.stream().allMatch(OpenFile::isIntact);
    }

    /** Whether some file has changed, and none is still changing. */
    boolean isDueForRenewal() {
        return files.stream().anyMatch(OpenFile::hasChanged) && files.stream().noneMatch(OpenFile::isBeingWritten);
    }

    /** Lets a client tell whether two answers come from the same contents. */
    String version() {
        return HexFormat.of()
                .toHexDigits(files.stream().map(OpenFile::version).toList().hashCode());
    }

    /** The place among the files of the source that a search names. */
    int indexOf(String sourceName) {
        int index = 0;
        while (!files.get(index).source.name().equals(sourceName)) {
            index++;
        }
        return index;
    }

    /** The command that makes one indexed archive of the files, if searches of them are slow. */
    Optional<String> speedUpCommand() {
        long pgnBytes = files.stream()
                .filter(file -> !file.isIndexed())
                .mapToLong(
                        file -> file.source.name().matches("(?i).*\\.pgn") ? file.size : USUAL_COMPRESSION * file.size)
                .sum();
        if (pgnBytes < SLOW_PGN_BYTES) {
            return Optional.empty();
        }
        String names = files.stream().map(file -> forShell(file.name)).collect(Collectors.joining(" "));
        return Optional.of("plykit pack --level indexed -o indexed.plyz " + names);
    }

    private static String forShell(String name) {
        return name.matches("[\\w./-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
