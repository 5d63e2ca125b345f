package io.plykit.chess.archive.source;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The splits of a source, in file order, each found only when it is asked for. It belongs to one thread. */
public final class Splits implements Closeable {
    /** What a worker makes of one split, usually from its batch. The result is never null. */
    public interface Work<T> {
        T apply(Split split) throws IOException;
    }

    /** Takes the results in order, on the thread that scans. */
    public interface Results<T> {
        /** Returns whether the scan goes on. */
        boolean accept(T result) throws IOException;
    }

    /** Gives the splits one by one, and null at the end. */
    public interface Finder {
        @Nullable
        Split next() throws IOException;
    }

    /** For the text of two splits of PGN, and what is made of them. */
    private static final long HEAP_PER_THREAD_FOR_TEXT = 24 << 20;

    private final SourceReader pass;
    private final Finder finder;

    /** Splits that are made from a pass. Closing them closes it. */
    public Splits(SourceReader pass, Finder finder) {
        this.pass = pass;
        this.finder = finder;
    }

    public static Splits of(SourceReader pass) {
        if (pass instanceof ArchiveReader archive) {
            return new Splits(pass, () -> {
                FramedBlock block = archive.next();
                return block == null ? null : new Split.OfBlock(block);
            });
        }
        var cutter = new TextCutter(() -> {
            PgnTextReader.Text text = ((PgnTextReader) pass).next();
            return text == null ? null : text.in();
        });
        return new Splits(pass, cutter::next);
    }

    /** Returns null at the end. */
    public @Nullable Split next() throws IOException {
        return finder.next();
    }

    /** Passes over the splits that are not wanted, without reading them. */
    public Splits where(Predicate<Split> wanted) {
        return new Splits(pass, () -> {
            Split split = next();
            while (split != null && !wanted.test(split)) {
                split = next();
            }
            return split;
        });
    }

    /** Ends with the first split that is the last one wanted, and looks for no other. */
    public Splits through(Predicate<Split> isLast) {
        return new Splits(pass, new Finder() {
            private boolean ended;

            @Override
            public @Nullable Split next() throws IOException {
                Split split = ended ? null : finder.next();
                ended = split == null || isLast.test(split);
                return split;
            }
        });
    }

    /** At most so many workers, and no more than the heap can feed with these splits. */
    public <T> Workers<T> workers(int threads) {
        if (pass instanceof ArchiveReader archive) {
            BlockFormat format = archive.format();
            return new Workers<>(threads, format.fullBytes(), format.heapPerThread());
        }
        return new Workers<>(threads, TextCutter.USUAL_BYTES, HEAP_PER_THREAD_FOR_TEXT);
    }

    /**
     * Does the work for each split on several threads, hands over the results in order, and closes the splits. A fault
     * is thrown in its turn, so what is handed over does not depend on the number of threads.
     *
     * @return false if it was told to stop
     */
    public <T> boolean scan(int threads, Work<T> work, Results<T> results) throws IOException {
        ReadAhead.Jobs<T> jobs = () -> {
            Split split = next();
            return split == null ? null : new Job<>(split.heapBytes(), () -> work.apply(split));
        };
        try (pass;
                var ahead = new ReadAhead<>(jobs, workers(threads))) {
            for (T result = ahead.next(); result != null; result = ahead.next()) {
                if (!results.accept(result)) {
                    return false;
                }
            }
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        pass.close();
    }
}
