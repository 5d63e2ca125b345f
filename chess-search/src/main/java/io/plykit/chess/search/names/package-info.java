/** Counts the names of players and events, for suggestions. Not public API. */
@NullMarked
package io.plykit.chess.search.names;

import org.jspecify.annotations.NullMarked;
