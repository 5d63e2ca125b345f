/**
 * The shipped models and their files of weights. The packages below predict moves, clocks and ends.
 *
 * Frozen: stored game codes and archives depend on it, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.model;

import org.jspecify.annotations.NullMarked;
