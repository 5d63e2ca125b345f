package io.plykit.chess.search.files;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What has been made in a temporary folder for one of a collection's files.
 *
 * @param archive has the file's games at the indexed level, unless the file itself is such an archive
 * @param contents says what the file was like when that was made, after which it serves no longer
 */
record StandIn(Path index, @Nullable Path archive, Object contents) {}
