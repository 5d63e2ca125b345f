package io.plykit.server.browse;

import io.plykit.chess.archive.Level;
import io.plykit.chess.search.CollectionFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Advice for a collection that is slow to search. */
final class SpeedUp {
    /** A search of this much PGN takes long enough to be felt. */
    private static final long SLOW_PGN_BYTES = 16 << 20;

    /** A compressed file holds about so many times its size in PGN. */
    private static final int USUAL_COMPRESSION = 6;

    private SpeedUp() {}

    /** The command that makes one indexed archive of the files, if searches of them are slow. */
    static Optional<String> commandFor(List<CollectionFile> files) {
        long pgnBytes = files.stream()
                .filter(file -> !file.level().equals(Optional.of(Level.INDEXED)))
                .mapToLong(
                        file -> file.name().matches("(?i).*\\.pgn") ? file.bytes() : USUAL_COMPRESSION * file.bytes())
                .sum();
        if (pgnBytes < SLOW_PGN_BYTES) {
            return Optional.empty();
        }
        String names = files.stream().map(file -> forShell(file.name())).collect(Collectors.joining(" "));
        return Optional.of("plykit pack --level indexed -o indexed.plyz " + names);
    }

    private static String forShell(String name) {
        return name.matches("[\\w./-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
