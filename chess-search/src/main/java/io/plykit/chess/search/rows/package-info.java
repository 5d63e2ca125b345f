/**
 * Games as the rows of a table, for files and for Spark. A {@link io.plykit.chess.search.rows.Table} says which rows
 * and columns there are, a {@link io.plykit.chess.search.rows.FactReader} takes what they need out of a batch, and a
 * {@link io.plykit.chess.search.rows.RowCursor} gives the cells to a format. It is internal to plykit.
 */
@NullMarked
package io.plykit.chess.search.rows;

import org.jspecify.annotations.NullMarked;
