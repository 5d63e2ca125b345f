/**
 * The 20-byte key, which numbers all positions. docs/positions.md specifies it.
 *
 * Frozen: users have stored such keys, so the number of a position can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.codec.key;

import org.jspecify.annotations.NullMarked;
