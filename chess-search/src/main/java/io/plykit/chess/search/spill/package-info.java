/** Groups more positions than fit in memory, through a temporary file. */
@NullMarked
package io.plykit.chess.search.spill;

import org.jspecify.annotations.NullMarked;
