/** Arithmetic coding, in integers alone. Not public API. */
@NullMarked
package io.plykit.chess.codec.entropy;

import org.jspecify.annotations.NullMarked;
