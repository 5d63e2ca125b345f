/**
 * Games as the rows of a table. A {@code RowLayout} says which rows and columns there are, a {@code FactReader} takes
 * what they need out of a batch, and a {@code RowCursor} gives the cells to a sink. It is internal to plykit.
 */
@NullMarked
package io.plykit.chess.search.rows;

import org.jspecify.annotations.NullMarked;
