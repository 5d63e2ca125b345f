/** Counts what was played in a position, and builds the tree from there. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.explore;

import org.jspecify.annotations.NullMarked;
