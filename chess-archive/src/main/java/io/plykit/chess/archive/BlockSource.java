package io.plykit.chess.archive;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Stored blocks in order. */
interface BlockSource {
    /** Returns null at the end. */
    @Nullable
    StoredBlock next() throws IOException;
}
