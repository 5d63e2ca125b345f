/** Work on several threads, in bounded memory, with results in order; and its progress. Not public API. */
@NullMarked
package io.plykit.chess.archive.pipeline;

import org.jspecify.annotations.NullMarked;
