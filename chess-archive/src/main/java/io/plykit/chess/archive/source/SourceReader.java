package io.plykit.chess.archive.source;

import java.io.Closeable;

/** One reading of a source from front to back, by one thread. Its errors begin with the source's name. */
public sealed interface SourceReader extends Closeable permits ArchiveReader, PgnTextReader {
    String name();
}
