/**
 * The models that predict the next move, and the facts of a position that they look at.
 *
 * Frozen: stored game codes and archives depend on it, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.model.moves;

import org.jspecify.annotations.NullMarked;
