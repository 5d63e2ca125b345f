package io.plykit.chess.archive.source;

import io.plykit.chess.archive.container.BlockSource;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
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

    private final Closeable reader;
    /** Null for PGN. */
    private final @Nullable BlockFormat format;

    private final Finder finder;

    private Splits(Closeable reader, @Nullable BlockFormat format, Finder finder) {
        this.reader = reader;
        this.format = format;
        this.finder = finder;
    }

    /** Closing the splits closes the reader. */
    public static Splits of(SourceReader reader) {
        if (reader instanceof ArchiveReader archive) {
            return ofBlocks(archive, archive.format(), archive);
        }
        return ofTexts(reader, () -> {
            PgnTextReader.Text text = ((PgnTextReader) reader).next();
            return text == null ? null : text.in();
        });
    }

    /** Closing the splits closes the reader. */
    public static Splits ofBlocks(BlockSource blocks, BlockFormat format, Closeable reader) {
        return new Splits(reader, format, () -> {
            FramedBlock block = blocks.next();
            return block == null ? null : new Split.OfBlock(block);
        });
    }

    /** The splits of some blocks of one archive, at least one, whose headers have been read. */
    public static Splits of(List<FramedBlock> blocks) {
        Iterator<FramedBlock> rest = blocks.iterator();
        return ofBlocks(() -> rest.hasNext() ? rest.next() : null, blocks.get(0).format(), () -> {});
    }

    static Splits ofTexts(Closeable reader, TextCutter.Texts texts) {
        return new Splits(reader, null, new TextCutter(texts)::next);
    }

    /** Other splits that a finder makes from these. */
    public Splits derive(Finder derived) {
        return new Splits(reader, format, derived);
    }

    /** Returns null at the end. */
    public @Nullable Split next() throws IOException {
        return finder.next();
    }

    /** Passes over the splits that are not wanted, without reading them. */
    public Splits where(Predicate<Split> wanted) {
        return derive(() -> {
            Split split = next();
            while (split != null && !wanted.test(split)) {
                split = next();
            }
            return split;
        });
    }

    /** Ends with the first split that is the last one wanted, and looks for no other. */
    public Splits through(Predicate<Split> isLast) {
        return derive(new Finder() {
            private boolean ended;

            @Override
            public @Nullable Split next() throws IOException {
                Split split = ended ? null : finder.next();
                ended = split == null || isLast.test(split);
                return split;
            }
        });
    }

    /** Passes over the splits before the one that has this game, counted from 1. */
    public Splits from(long game) {
        return game <= 1 ? this : where(split -> split.lastGame() >= game);
    }

    /** At most so many workers, and no more than the heap has room for with these splits. */
    public <T> Workers<T> workers(int threads) {
        return format == null
                ? new Workers<>(threads, TextCutter.USUAL_BYTES, HEAP_PER_THREAD_FOR_TEXT)
                : new Workers<>(threads, format.fullBytes(), format.heapPerThread());
    }

    /** Does the work for each split on several threads, with the results in order. Closing those closes the splits. */
    public <T> ReadAhead<T> map(int threads, Work<T> work) {
        ReadAhead.Jobs<T> jobs = () -> {
            Split split = next();
            return split == null ? null : new Job<>(split.heapBytes(), () -> work.apply(split));
        };
        return new ReadAhead<>(jobs, workers(threads), this);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
