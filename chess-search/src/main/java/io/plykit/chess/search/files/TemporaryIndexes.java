package io.plykit.chess.search.files;

import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.files.HiddenFiles;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.IndexWriter;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes, in a private temporary folder, what a collection's files lack to be searched by an index: the index, and for a
 * file that is not an indexed archive a copy that is one. Closing removes the folder.
 */
public final class TemporaryIndexes implements Closeable {
    private static final String PREFIX = "plykit-index-";

    /** To index a copy takes about this share of the time that it takes with the copying. */
    private static final double SHARE_OF_INDEXING = 0.3;

    private final FollowedFiles files;

    /** The latest for each file, by its index. Only one thread at a time makes them. */
    private final Map<Integer, StandIn> made = new ConcurrentHashMap<>();

    private @Nullable Path folder;
    private boolean isClosed;
    private int copies;

    public TemporaryIndexes(FollowedFiles files) {
        this.files = files;
    }

    /** Tells a listener the share of the work that is done. */
    public void update(int threads, DoubleConsumer progress) throws IOException {
        try (Snapshot snapshot = files.current()) {
            List<SearchedFile> lacking = snapshot.files().stream()
                    .filter(file -> file.bytesWithoutIndex() > 0)
                    .toList();
            double all = lacking.stream().mapToLong(TemporaryIndexes::sizeOf).sum();
            double[] done = {0};
            var outdated = new ArrayList<>(made.values());
            for (SearchedFile file : lacking) {
                DoubleConsumer moreOfFile = share -> {
                    done[0] += share * (double) sizeOf(file);
                    progress.accept(Math.min(done[0] / all, 1));
                };
                made.put(file.name().index(), make(file, threads, moreOfFile));
            }
            snapshot.requireIntact();
            files.use(made);
            outdated.removeAll(made.values());
            for (StandIn old : outdated) {
                if (old.archive() != null) {
                    Files.deleteIfExists(old.archive());
                    Files.deleteIfExists(old.index());
                }
            }
        }
    }

    private static long sizeOf(SearchedFile file) {
        return Math.max(1, file.source().size().orElse(0));
    }

    private StandIn make(SearchedFile file, int threads, DoubleConsumer moreOfFile) throws IOException {
        FileWatch watch = FollowedFiles.watchOf(file);
        if (file.isWholeArchive() && file.original().level().orElse(null) == Level.INDEXED) {
            Path index = folder().resolve(file.name().index() + ".idx");
            Path earlier = Files.exists(index) ? index : IndexUpkeep.indexOf(watch.path);
            write(index, earlier, file.source(), threads, moreOfFile);
            return new StandIn(index, null, watch.contents());
        }
        Path archive = folder().resolve("copy-" + ++copies + ".plyz");
        Path index = IndexUpkeep.indexOf(archive);
        // The collection's own source reports its progress to the searches.
        try (GameSource source = GameSource.open(watch.path);
                OutputStream out = Files.newOutputStream(archive);
                ArchiveWriter writer = new Packer()
                        .withLevel(Level.INDEXED)
                        .withThreads(threads)
                        .writerTo(out)) {
            source.reportProgressTo(
                    bytes -> moreOfFile.accept((1 - SHARE_OF_INDEXING) * (double) bytes / (double) sizeOf(file)));
            writer.addAll(source);
            writer.finish();
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(archive);
            throw e;
        }
        try (GameSource copy = GameSource.open(archive)) {
            write(index, index, OpenedSource.of(copy), threads, share -> moreOfFile.accept(SHARE_OF_INDEXING * share));
        }
        return new StandIn(index, archive, watch.contents());
    }

    private static void write(Path index, Path earlier, OpenedSource archive, int threads, DoubleConsumer more)
            throws IOException {
        double size = (double) archive.size().orElse(1);
        new IndexWriter(StoredFacts.RULES, threads, bytes -> more.accept((double) bytes / size))
                .update(index, earlier, archive.blocks(), FileAccess.of(List.of()), true);
    }

    private synchronized Path folder() throws IOException {
        if (isClosed) {
            throw new InterruptedIOException("the collection is closed");
        } else if (folder == null) {
            folder = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
            removeAbandoned(folder);
        }
        return folder;
    }

    /** Removes the folders that this user's killed processes left beside a new one. */
    private static void removeAbandoned(Path own) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(HiddenFiles.folderOf(own), PREFIX + "*")) {
            for (Path other : folders) {
                String process = String.valueOf(other.getFileName()).split("-", -1)[2];
                if (process.matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(process)).isEmpty()
                        && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                        && Files.getOwner(other).equals(Files.getOwner(own))) {
                    remove(other);
                }
            }
        }
    }

    /** What cannot be removed now is left for a later process. */
    private static void remove(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        if (folder != null) {
            remove(folder);
        }
    }
}
