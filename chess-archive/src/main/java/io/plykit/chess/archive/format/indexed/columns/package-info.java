/** How a group's columns are named, compressed, checked and found. Frozen, as all of the indexed format is. */
@NullMarked
package io.plykit.chess.archive.format.indexed.columns;

import org.jspecify.annotations.NullMarked;
