package io.plykit.chess.archive;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Adds a segment to an archive. The header first records where the archive ends now, so that readers pass over whatever
 * follows. The segment is written and synced after that end, and then one small write to the header commits it.
 */
final class Appender {
    /** A file lock keeps other processes out, but not this one's other threads. */
    private static final Map<Path, CompletableFuture<Boolean>> RUNNING = new ConcurrentHashMap<>();

    private Appender() {}

    static Summary append(InputStream pgn, Path archive, int threads) throws IOException {
        Path path = archive.toRealPath();
        var turn = new CompletableFuture<Boolean>();
        for (CompletableFuture<Boolean> other; (other = RUNNING.putIfAbsent(path, turn)) != null; ) {
            other.join();
        }
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            // The locked byte lies past any end, since on Windows a lock also keeps readers out.
            file.getChannel().lock(Long.MAX_VALUE - 1, 1, false);
            return append(pgn, file, threads);
        } finally {
            RUNNING.remove(path);
            turn.complete(true);
        }
    }

    private static Summary append(InputStream pgn, RandomAccessFile file, int threads) throws IOException {
        var archive = new ArchiveFile(file);
        Method method = archive.header.method();
        long shortcut = archive.nextShortcut();
        long end = archive.last.end();
        commit(file, new Header(method, end));
        file.setLength(end);
        file.seek(end);
        Summary added;
        try {
            var out = new BufferedOutputStream(Channels.newOutputStream(file.getChannel()));
            added = new SegmentWriter(method, archive.last, out).write(pgn, threads, shortcut);
            file.getFD().sync();
        } catch (IOException | RuntimeException e) {
            if (file.getChannel().isOpen()) {
                file.setLength(end);
                commit(file, archive.header);
            }
            throw e;
        }
        commit(file, new Header(method, end + added.bytes()));
        return added;
    }

    private static void commit(RandomAccessFile file, Header header) throws IOException {
        file.seek(0);
        file.write(header.toBytes());
        file.getFD().sync();
    }
}
