/** The fast path behind the chess API: mutable boards, packed moves and reused buffers. Not public API. */
@NullMarked
package io.plykit.chess.bitboard;

import org.jspecify.annotations.NullMarked;
