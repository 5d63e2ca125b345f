/** Finds the ply of a game at which position filters hold. Not public API. */
@NullMarked
package io.plykit.chess.search.position;

import org.jspecify.annotations.NullMarked;
