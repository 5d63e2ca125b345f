package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.IndexWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes indexes with the {@link StoredFacts}. Appends find it as a service. */
public final class IndexUpdates implements IndexUpkeep {
    @Override
    public void update(Path archive, Path earlier, int threads) throws IOException {
        update(archive, earlier, new IndexWriter(StoredFacts.RULES, threads, bytes -> {}), false);
    }

    /** Returns how many games it has indexed. The caller holds the archive's lock. */
    public static long update(Path archive, Path earlier, IndexWriter writer, boolean checksEveryPage)
            throws IOException {
        try (GameSource source = GameSource.open(archive)) {
            if (source.level().orElse(null) != Level.INDEXED) {
                // An archive with a damaged end has no level until it is read, and reading it names the damage.
                if (source.readLevel().orElse(null) == Level.INDEXED) {
                    OpenedSource.of(source).blocks();
                }
                throw new IOException(archive + " is not an archive of the indexed level; make one with\n  plykit pack "
                        + archive + " -o NEW.plyz --index");
            }
            FileAccess access = FileAccess.of(List.of(archive));
            return writer.update(
                    IndexUpkeep.indexOf(archive),
                    earlier,
                    OpenedSource.of(source).blocks(),
                    access,
                    checksEveryPage);
        }
    }
}
