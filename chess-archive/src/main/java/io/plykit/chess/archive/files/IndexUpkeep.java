package io.plykit.chess.archive.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;

/**
 * Keeps the index beside an archive current. The module that searches provides it. In a program without that module an
 * index falls behind, and a search then scans the games that it lacks.
 */
public interface IndexUpkeep {
    /** Keeps what it can of an earlier index. The caller holds the archive's {@link AppendLock}. */
    void update(Path archive, Path earlier, int threads) throws IOException;

    /** Where an archive's index is, or would be written. For a symbolic link, that of its target serves too. */
    static Path indexOf(Path archive) throws IOException {
        Path beside = archive.resolveSibling(archive.getFileName() + ".idx");
        if (Files.isSymbolicLink(archive) && !Files.exists(beside)) {
            Path target = Links.target(archive);
            Path besideTarget = target.resolveSibling(target.getFileName() + ".idx");
            return Files.exists(besideTarget) ? besideTarget : beside;
        }
        return beside;
    }

    /**
     * Updates the index of an archive that has just been written, if the archive that it was made from has one. That is
     * the archive itself after an append. The caller holds the archive's lock.
     *
     * @return false if that failed. The archive stands all the same, and the next search says what its index lacks.
     */
    static boolean afterChange(Path archive, Path madeFrom, int threads) {
        try {
            Path index = indexOf(madeFrom);
            if (Files.isRegularFile(index)) {
                for (IndexUpkeep upkeep : ServiceLoader.load(IndexUpkeep.class, IndexUpkeep.class.getClassLoader())) {
                    upkeep.update(archive, index, threads);
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
