/** Reads filters as they are typed into conditions. Not public API. */
@NullMarked
package io.plykit.chess.search.flags;

import org.jspecify.annotations.NullMarked;
