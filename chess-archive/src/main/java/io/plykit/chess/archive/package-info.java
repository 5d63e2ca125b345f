/** Whole PGN collections, byte for byte, in .plyz files. */
@NullMarked
package io.plykit.chess.archive;

import org.jspecify.annotations.NullMarked;
