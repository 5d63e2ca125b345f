/**
 * The short code of a position, with model 1. docs/positions.md specifies it.
 *
 * Frozen: users have stored such codes, so their bytes can never change. A better model takes a new id. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.position;

import org.jspecify.annotations.NullMarked;
