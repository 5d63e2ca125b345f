/** Rewrites a game as a {@code Cleaning} says, in its own text or in the export format. Not public API. */
@NullMarked
package io.plykit.chess.search.cleaning;

import org.jspecify.annotations.NullMarked;
