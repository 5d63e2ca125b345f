/** Time controls, and how long moves took. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.times;

import org.jspecify.annotations.NullMarked;
