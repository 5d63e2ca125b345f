/** PGN as bytes and tokens, shared by the reader and the archive. Not public API. */
@NullMarked
package io.plykit.chess.pgn.syntax;

import org.jspecify.annotations.NullMarked;
