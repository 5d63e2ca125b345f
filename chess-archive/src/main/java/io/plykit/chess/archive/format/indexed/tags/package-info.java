/** A column for each tag. Frozen, as all of the indexed format is. */
@NullMarked
package io.plykit.chess.archive.format.indexed.tags;

import org.jspecify.annotations.NullMarked;
