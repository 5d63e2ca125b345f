package io.plykit.chess.search.files;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A collection's one cache, bounded in bytes: recent answers, and the batches of archives with what has been decoded of
 * them. Every scan reads all batches in order, so a cache of the most recent would never be hit. Caffeine admits an
 * entry only if it is asked for more often than the one that it would push out, so the batches that fit stay.
 */
public final class SearchCache {
    /** Works out an answer. */
    public interface Computation<T> {
        T run() throws IOException;
    }

    private static final int ENTRY_BYTES = 200;
    private static final int SHARE_OF_LATEST = 32;
    private static final int POLL_MILLISECONDS = 20;

    private record BatchKey(Object lineage, long gamesBefore, long linesBefore, int games) {}

    /** A batch belongs to one thread, so it is taken out of its entry while it is used. The entry keeps its room. */
    private record Entry(AtomicReference<@Nullable Object> value, long bytes) {}

    private final Cache<Object, Entry> entries;
    private final Map<Object, CountDownLatch> underWay = new ConcurrentHashMap<>();

    /** What is of use only to the searches of one moment, with the oldest first. It has a share of the bytes apart. */
    private final LinkedHashMap<Object, Entry> latest = new LinkedHashMap<>();

    private final long mostLatestBytes;
    private long latestBytes;

    public SearchCache(long bytes) {
        mostLatestBytes = bytes / SHARE_OF_LATEST;
        entries = Caffeine.newBuilder()
                .maximumWeight(bytes - mostLatestBytes)
                .<Object, Entry>weigher((key, entry) -> (int) Math.min(ENTRY_BYTES + entry.bytes, Integer.MAX_VALUE))
                .executor(Runnable::run)
                .build();
    }

    /** The value that was given under a key just now, or else this one. Values under equal keys must have one type. */
    @SuppressWarnings("unchecked")
    public synchronized <T> T latest(Object key, T value, long bytes) {
        Entry earlier = latest.get(key);
        if (earlier != null) {
            return (T) Objects.requireNonNull(earlier.value.get());
        }
        var entry = new Entry(
                new AtomicReference<>(value), ENTRY_BYTES + 2L * key.toString().length() + bytes);
        latest.put(key, entry);
        latestBytes += entry.bytes;
        for (Iterator<Entry> oldest = latest.values().iterator(); latestBytes > mostLatestBytes; oldest.remove()) {
            latestBytes -= oldest.next().bytes;
        }
        return value;
    }

    /** A split's batch, which no other thread is using. */
    public Batch take(SearchedFile file, Split split) throws IOException {
        Entry entry = file.isWholeArchive() ? entries.getIfPresent(keyOf(file, split)) : null;
        return entry != null && entry.value.getAndSet(null) instanceof Batch kept ? kept : split.read();
    }

    /** The worker is done with a batch. One whose job failed is not put back. */
    public void putBack(SearchedFile file, Split split, Batch batch) {
        if (file.isWholeArchive()) {
            put(keyOf(file, split), batch, batch.heapBytes());
        }
    }

    private static BatchKey keyOf(SearchedFile file, Split split) {
        return new BatchKey(file.lineage(), split.gamesBefore(), split.linesBefore(), split.games());
    }

    private void put(Object key, Object value, long bytes) {
        entries.put(key, new Entry(new AtomicReference<>(value), bytes));
    }

    /**
     * The answer under a key, which is worked out unless it is kept or another thread is at it. If that thread gives
     * up, this one takes over. Answers under equal keys must have one type.
     *
     * @param whileWaiting is run now and then during a wait for another thread, and may throw to end it
     */
    @SuppressWarnings("unchecked")
    public <T> T answer(Object key, Computation<T> computation, ToLongFunction<T> bytes, Runnable whileWaiting)
            throws IOException {
        var ended = new CountDownLatch(1);
        Object kept;
        while ((kept = kept(key)) == null && !claim(key, ended)) {
            whileWaiting.run();
        }
        if (kept != null) {
            return (T) kept;
        }
        try {
            kept = kept(key);
            T answer = kept == null ? computation.run() : (T) kept;
            put(key, answer, 2L * key.toString().length() + bytes.applyAsLong(answer));
            return answer;
        } finally {
            underWay.remove(key);
            ended.countDown();
        }
    }

    private @Nullable Object kept(Object key) {
        Entry entry = entries.getIfPresent(key);
        return entry == null ? null : entry.value.get();
    }

    /** Becomes the thread that works on a key, or else waits a little for the one that does. */
    private boolean claim(Object key, CountDownLatch ended) throws InterruptedIOException {
        CountDownLatch other = underWay.putIfAbsent(key, ended);
        try {
            return other == null || (other.await(POLL_MILLISECONDS, TimeUnit.MILLISECONDS) && claim(key, ended));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
