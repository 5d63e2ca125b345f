/** One position as a short code or as a key. Not public API; docs/positions.md specifies both. */
@NullMarked
package io.plykit.chess.codec.position;

import org.jspecify.annotations.NullMarked;
