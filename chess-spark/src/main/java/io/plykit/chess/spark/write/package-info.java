/** Writes a data frame of games as a folder of archives. */
@NullMarked
package io.plykit.chess.spark.write;

import org.jspecify.annotations.NullMarked;
