/**
 * The arithmetic coder, and the integer arithmetic of probabilities.
 *
 * Frozen: every stored code and archive depends on it, so its results can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.entropy;

import org.jspecify.annotations.NullMarked;
