package io.plykit.chess.search.spill;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of a hash key and a value, dealt into buckets by the key's highest bits. All pairs of one key are in one bucket,
 * in the order in which they came, and a bucket's keys fit in memory when all the keys would not. A bucket grows by
 * pages, which go to a temporary file once the memory is used up.
 */
public final class KeyBuckets implements Closeable {
    /** Takes a bucket's pairs. */
    public interface Pairs {
        void accept(long key, long value);
    }

    /** What a worker makes of a bucket. */
    public interface Work<T> {
        T apply(Bucket bucket) throws IOException;
    }

    private static final int BUCKET_BITS = 10;
    private static final int PAGE_LONGS = 2048;
    private static final int PAGE_BYTES = PAGE_LONGS * Long.BYTES;

    /** For the table of one bucket's keys, when there are a billion in all. */
    private static final long HEAP_PER_THREAD = 96 << 20;

    private final Bucket[] buckets = new Bucket[1 << BUCKET_BITS];
    private final ByteBuffer pageToWrite = newPage();
    private long freeMemory;
    private @Nullable FileChannel file;
    private long fileLength;

    /** Keeps full pages of up to so many bytes in memory. */
    public KeyBuckets(long memory) {
        freeMemory = memory;
        Arrays.setAll(buckets, unused -> new Bucket());
    }

    private static ByteBuffer newPage() {
        return ByteBuffer.allocate(PAGE_BYTES).order(ByteOrder.nativeOrder());
    }

    public void add(long key, long value) throws IOException {
        Bucket bucket = buckets[(int) (key >>> -BUCKET_BITS)];
        if (bucket.filled == bucket.lastPage.length) {
            bucket.makeRoom();
        }
        bucket.lastPage[bucket.filled++] = key;
        bucket.lastPage[bucket.filled++] = value;
    }

    /** Works on each bucket on several threads, and hands over the results in the order of the keys, without sign. */
    public <T> void forEachBucket(int threads, Work<T> work, ReadAhead.Sink<T> sink) throws IOException {
        Iterator<Bucket> rest = List.of(buckets).iterator();
        ReadAhead.Jobs<T> jobs = () -> {
            Bucket bucket = rest.hasNext() ? rest.next() : null;
            return bucket == null ? null : new Job<>(1, () -> work.apply(bucket));
        };
        new ReadAhead<>(jobs, new Workers<>(threads, 1, HEAP_PER_THREAD)).forEach(sink);
    }

    /** Adds a page to the file, and returns where it starts. */
    private long write(long[] page) throws IOException {
        long start = fileLength;
        pageToWrite.clear().asLongBuffer().put(page);
        try {
            if (file == null) {
                file = FileChannel.open(Files.createTempFile("plykit-keys-", ".bin"), READ, WRITE, DELETE_ON_CLOSE);
            }
            while (pageToWrite.hasRemaining()) {
                fileLength += file.write(pageToWrite, fileLength);
            }
        } catch (IOException e) {
            throw new IOException(
                    "cannot write to the temporary folder " + System.getProperty("java.io.tmpdir") + " ("
                            + e.getMessage() + "); name another in TMPDIR",
                    e);
        }
        return start;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    /** Its pages are those in memory, then those in the file, and then the last, which is not full. */
    public final class Bucket {
        private final List<long[]> pagesInMemory = new ArrayList<>();
        private final List<Long> pagesInFile = new ArrayList<>();
        private long[] lastPage = new long[2];
        private int filled;

        private void makeRoom() throws IOException {
            if (filled < PAGE_LONGS) {
                lastPage = Arrays.copyOf(lastPage, 4 * filled);
                return;
            } else if (freeMemory >= PAGE_BYTES) {
                freeMemory -= PAGE_BYTES;
                pagesInMemory.add(lastPage.clone());
            } else {
                pagesInFile.add(write(lastPage));
            }
            filled = 0;
        }

        /** How many pairs it has. */
        public long size() {
            return ((long) PAGE_LONGS * (pagesInMemory.size() + pagesInFile.size()) + filled) / 2;
        }

        public void forEach(Pairs pairs) throws IOException {
            for (long[] page : pagesInMemory) {
                handOver(page, PAGE_LONGS, pairs);
            }
            if (!pagesInFile.isEmpty()) {
                readPages(pairs);
            }
            handOver(lastPage, filled, pairs);
        }

        private void readPages(Pairs pairs) throws IOException {
            ByteBuffer bytes = newPage();
            long[] page = new long[PAGE_LONGS];
            for (long start : pagesInFile) {
                for (bytes.clear(); bytes.hasRemaining(); ) {
                    if (Objects.requireNonNull(file).read(bytes, start + bytes.position()) < 0) {
                        throw new EOFException("a temporary file was cut short");
                    }
                }
                bytes.flip().asLongBuffer().get(page);
                handOver(page, PAGE_LONGS, pairs);
            }
        }

        private static void handOver(long[] page, int longs, Pairs pairs) {
            for (int at = 0; at < longs; at += 2) {
                pairs.accept(page[at], page[at + 1]);
            }
        }
    }
}
