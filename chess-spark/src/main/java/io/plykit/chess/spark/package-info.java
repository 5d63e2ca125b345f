/** The Spark data source {@code plyz}. It promises its name, options and columns, and no Java API. */
@NullMarked
package io.plykit.chess.spark;

import org.jspecify.annotations.NullMarked;
