/** Tells which games are copies of earlier ones, for {@code --unique}. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.duplicates;

import org.jspecify.annotations.NullMarked;
