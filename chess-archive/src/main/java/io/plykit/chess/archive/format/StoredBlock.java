package io.plykit.chess.archive.format;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.text.Block;
import java.io.IOException;

/** A block as an archive holds it: the facts of its header, which are checked, and its payload, which is not. */
public interface StoredBlock {
    long gamesBefore();

    /** How many line ends the text before this block has. */
    long linesBefore();

    int games();

    int textLength();

    /** The CRC-32C of its whole text. */
    int textChecksum();

    /** The streams, one after the other. Whoever reads a part of them must check that part. */
    PositionedBytes payload();

    /** Reads the whole payload and decodes it, and checks both it and the text against the header. */
    Block decode() throws IOException;

    /** An error that names this block and its games, and gives a reason such as "its directory fails its checksum". */
    ArchiveException damaged(String reason);
}
