/**
 * How games get from any source to any filter or sink. A source is cut into splits, a split gives a
 * {@link io.plykit.chess.archive.batch.Batch}, and a batch decodes only what it is asked for. It is internal to plykit.
 */
@NullMarked
package io.plykit.chess.archive.batch;

import org.jspecify.annotations.NullMarked;
