/**
 * The model that predicts where a game ends, and with which result.
 *
 * Frozen: stored game codes and archives depend on it, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.model.ends;

import org.jspecify.annotations.NullMarked;
