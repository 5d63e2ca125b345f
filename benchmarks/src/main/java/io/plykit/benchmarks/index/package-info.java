/** The index beside Scid, on the training games and on ten million synthetic ones. */
@NullMarked
package io.plykit.benchmarks.index;

import org.jspecify.annotations.NullMarked;
