package io.plykit.chess.archive;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Decodes blocks ahead on several threads. A fault is thrown in its turn, after the sound blocks before it. */
final class DecodedBlocks implements AutoCloseable {
    private final BlockSource source;
    private final Workers<StoredBlock.Decoded> workers;
    private boolean drained;

    DecodedBlocks(BlockSource source, int threads) {
        this.source = source;
        this.workers = new Workers<>(threads);
    }

    /** Returns null at the end. */
    StoredBlock.@Nullable Decoded next() throws IOException {
        while (!drained && workers.hasRoom()) {
            try {
                StoredBlock stored = source.next();
                drained = stored == null;
                if (stored != null) {
                    workers.submit(stored.header.length() + stored.header.payloadSize(), stored::decode);
                }
            } catch (ArchiveException e) {
                drained = true;
                workers.submit(0, () -> {
                    throw e;
                });
            }
        }
        return workers.isIdle() ? null : workers.take();
    }

    @Override
    public void close() {
        workers.close();
    }
}
