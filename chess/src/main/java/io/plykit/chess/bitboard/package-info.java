/**
 * The fast path behind the chess API: mutable boards, packed moves and reused buffers. Not public API.
 *
 * Stored codes and archives are decoded with this code, so some of its results are frozen: FEN and SAN as they are
 * written, a board's hash, which moves are legal, insufficient material, the order of generated moves, and the numbers
 * of the Chess960 starts.
 */
@NullMarked
package io.plykit.chess.bitboard;

import org.jspecify.annotations.NullMarked;
