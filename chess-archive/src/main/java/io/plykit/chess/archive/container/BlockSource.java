package io.plykit.chess.archive.container;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Stored blocks in order. */
public interface BlockSource {
    /** Returns null at the end. */
    @Nullable
    FramedBlock next() throws IOException;
}
