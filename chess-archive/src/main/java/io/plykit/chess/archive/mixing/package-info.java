/** Adaptive models of flags, numbers and text, which know nothing of chess. Not public API. */
@NullMarked
package io.plykit.chess.archive.mixing;

import org.jspecify.annotations.NullMarked;
