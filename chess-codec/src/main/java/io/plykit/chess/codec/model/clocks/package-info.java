/**
 * The model that predicts what a clock shows after a move.
 *
 * Frozen: stored game codes and archives depend on it, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.model.clocks;

import org.jspecify.annotations.NullMarked;
