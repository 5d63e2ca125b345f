/** Exports and Spark, beside python-chess, pgn-extract, Parquet and {@code pack}. */
@NullMarked
package io.plykit.benchmarks.export;

import org.jspecify.annotations.NullMarked;
