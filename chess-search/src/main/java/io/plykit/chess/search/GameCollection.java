package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.chess.search.files.FollowedFiles;
import io.plykit.chess.search.files.SearchCache;
import io.plykit.chess.search.files.TemporaryIndexes;
import io.plykit.chess.search.scan.ScanSettings;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Files of games of any kind, opened once and shared by all threads: the way to count, page, explore and add games.
 *
 * <pre>{@code
 * try (GameCollection games = GameCollection.openOrCreate(Path.of("site.plyz"))) {
 *     long number = games.add("[White \"Ann\"]\n\n1. e4 e5 1-0");
 *     Page page = games.page(Query.where(Condition.player("Ann")), 0, 50);
 * }
 * }</pre>
 *
 * It follows its files. Each answer comes from their old contents or their new ones, never from both. A search sees at
 * once what was appended to an archive, by any program, and an archive that took another's name. Any other change
 * counts once the file has been still for a second. While a file is written over in place, a search waits for up to
 * five seconds, and then throws {@link FileChangedException}.
 *
 * <p>It has one cache, bounded in bytes, for recent answers and for what has been decoded of archives.
 */
public final class GameCollection extends Search implements Closeable {
    private final FollowedFiles files;
    private final TemporaryIndexes temporary;
    private final Object indexing = new Object();

    private GameCollection(FollowedFiles files, ScanSettings settings) {
        super(new SearchRunner(files, SearchRunner.ALL_FILES, settings, note -> {}));
        this.files = files;
        temporary = new TemporaryIndexes(files);
    }

    /** Opens some files, of which a search reads the first one first. The cache may take a third of the heap. */
    public static GameCollection open(Path... files) throws IOException {
        Builder builder = builder();
        for (Path file : files) {
            builder.file(file, file.toString());
        }
        return builder.open();
    }

    /** Opens an archive to {@link #add} to. If there is none, it makes an empty one of the level {@code indexed}. */
    public static GameCollection openOrCreate(Path archive) throws IOException {
        if (Files.notExists(archive)) {
            try (ArchiveWriter writer = new Packer().withLevel(Level.INDEXED).appenderTo(archive)) {
                writer.finish();
            }
        }
        return open(archive);
    }

    /** Returns a builder, for a collection with other names for its files or another size of cache. */
    public static Builder builder() {
        return new Builder();
    }

    /** The files and the cache of a collection that is about to be opened. */
    public static final class Builder {
        private final List<Path> paths = new ArrayList<>();
        private final List<String> names = new ArrayList<>();
        private long cacheBytes = Runtime.getRuntime().maxMemory() / 3;

        private Builder() {}

        /** Adds a file, with the name that matches and notes are to give it. */
        public Builder file(Path path, String name) {
            paths.add(path);
            names.add(name);
            return this;
        }

        /** Sets how much of the heap the cache may take. With 0 there is none. */
        public Builder cacheBytes(long bytes) {
            cacheBytes = bytes;
            return this;
        }

        /** Opens the files. They must be regular ones; {@link Search#in} takes pipes. */
        public GameCollection open() throws IOException {
            for (Path path : paths) {
                if (Files.exists(path) && !Files.isRegularFile(path)) {
                    throw new FileSystemException(path.toString(), null, "it is no regular file");
                }
            }
            var settings = new ScanSettings();
            settings.cache = cacheBytes > 0 ? new SearchCache(cacheBytes) : null;
            return new GameCollection(new FollowedFiles(paths, names), settings);
        }
    }

    /** Returns the files as they are now. */
    public List<CollectionFile> files() throws IOException {
        return runner.stream((scan, version) -> new SearchRunner.Answer<>(
                scan.files().stream().map(CollectionFile::new).toList(), List.of()));
    }

    /** Returns a word that changes whenever a search would see other contents. */
    public String version() throws IOException {
        return runner.stream((scan, version) -> new SearchRunner.Answer<>(version, List.of()));
    }

    /**
     * Makes the indexes that the files lack, in a private temporary folder that closing removes. A file that is not an
     * archive of the {@code indexed} level is copied there as one. Searches go on meanwhile, and are quick afterwards,
     * until a file changes. An interrupt stops it.
     *
     * @param progress is told the share of the work that is done, from 0 to 1, and may throw to stop it
     */
    public void indexTemporarily(int threads, DoubleConsumer progress) throws IOException {
        Workers.requirePositive(threads);
        synchronized (indexing) {
            temporary.update(threads, progress);
        }
    }

    /** Stores a game as {@link #add(String)} does. */
    public long add(PgnGame game) throws IOException {
        return add(game.toString());
    }

    /**
     * Stores one game's text, as UTF-8, at the end of the last file, and returns its number there. The game is then on
     * the disk, and the next search sees it. Now and then an add also {@linkplain Edit#compact compacts} the archive, which
     * takes as long as copying it; the larger it is, the more seldom that happens.
     *
     * @throws PgnException if its moves cannot be read
     * @throws IllegalArgumentException if the text has no game, or several
     * @throws IOException also if the last file is no archive
     */
    public synchronized long add(String pgn) throws IOException {
        byte[] text = onlyGameOf(pgn);
        // This fails if the collection is closed.
        files.current().close();
        long number;
        try (ArchiveWriter writer = new Packer().withThreads(1).appenderTo(files.lastPath())) {
            writer.addGame(text);
            writer.finish();
            number = writer.summary().firstGame();
        }
        EditRun.compactIfDue(files.lastPath());
        return number;
    }

    private static byte[] onlyGameOf(String pgn) throws IOException {
        try (var reader = new PgnReader(new ByteArrayInputStream(pgn.getBytes(UTF_8)))) {
            if (reader.next()) {
                reader.game();
                byte[] text = reader.text();
                if (!reader.next()) {
                    return text;
                }
            }
            throw new IllegalArgumentException("the text must have exactly one game");
        }
    }

    /** Closes the files, once the searches under way have ended. */
    @Override
    public void close() throws IOException {
        try (temporary) {
            files.close();
        }
    }
}
