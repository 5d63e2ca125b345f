/** The language of {@code --where}: its text, its tree and its motifs. Not public API. */
@NullMarked
package io.plykit.chess.search.where;

import org.jspecify.annotations.NullMarked;
