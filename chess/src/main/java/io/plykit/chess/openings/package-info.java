/** The table of named opening positions, for code that works on boards. It is internal to plykit. */
@NullMarked
package io.plykit.chess.openings;

import org.jspecify.annotations.NullMarked;
