/** The columns and cells of a {@link io.plykit.chess.search.Table}, for programs that take its rows. */
@NullMarked
package io.plykit.chess.search.table;

import org.jspecify.annotations.NullMarked;
