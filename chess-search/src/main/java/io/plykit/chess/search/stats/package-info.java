/** Groups games and adds up their results, for {@code stats}. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.stats;

import org.jspecify.annotations.NullMarked;
