/** Writes games as the rows of Parquet, CSV and JSON Lines. {@link io.plykit.chess.export.Exporter} is the way in. */
@NullMarked
package io.plykit.chess.export;

import org.jspecify.annotations.NullMarked;
