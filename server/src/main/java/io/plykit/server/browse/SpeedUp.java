package io.plykit.server.browse;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.Level;
import io.plykit.chess.search.CollectionFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Advice for a collection that is slow to search. */
public final class SpeedUp {
    /** A search of this much PGN takes long enough to be felt. */
    private static final long SLOW_PGN_BYTES = 16 << 20;

    /** A compressed file holds about so many times its size in PGN. */
    private static final int USUAL_COMPRESSION = 6;

    private SpeedUp() {}

    /** Whether so much of the files has no index that searches are slow. */
    static boolean isSlow(List<CollectionFile> files) {
        return files.stream()
                        .mapToLong(file -> asPgn(file, file.bytesWithoutIndex()))
                        .sum()
                >= SLOW_PGN_BYTES;
    }

    private static long asPgn(CollectionFile file, long bytes) {
        return file.name().matches("(?i).*\\.pgn") ? bytes : USUAL_COMPRESSION * bytes;
    }

    /** The command that makes an index that lasts, if searches are slow or only a temporary one makes them quick. */
    static Optional<String> commandFor(List<CollectionFile> files) {
        if (!isSlow(files) && files.stream().noneMatch(CollectionFile::hasTemporaryIndex)) {
            return Optional.empty();
        }
        boolean areIndexed = files.stream().allMatch(file -> file.level().equals(Optional.of(Level.INDEXED)));
        return Optional.of(command(files.stream().map(CollectionFile::name).toList(), areIndexed));
    }

    /** The command that indexes some files. Unless they are all of the indexed level, it packs them into one that is. */
    public static String command(List<String> files, boolean areIndexed) {
        String names = files.stream().map(SpeedUp::forShell).collect(Collectors.joining(" "));
        String packed = GameFiles.decodedName(files.get(0)).replaceFirst("(?i)\\.pgn$", "") + "-indexed.plyz";
        return areIndexed ? "plykit index " + names : "plykit pack " + names + " -o " + forShell(packed) + " --index";
    }

    private static String forShell(String name) {
        return name.matches("[\\w./+-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
