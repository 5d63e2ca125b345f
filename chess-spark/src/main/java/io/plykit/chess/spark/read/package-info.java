/** Reads archives and PGN as a DataSource V2 table. */
@NullMarked
package io.plykit.chess.spark.read;

import org.jspecify.annotations.NullMarked;
