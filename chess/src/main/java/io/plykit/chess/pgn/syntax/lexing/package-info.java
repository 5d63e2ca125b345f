/**
 * Cuts the bytes of PGN into tokens, however untidily they are written. It knows nothing of positions. Not public API.
 */
@NullMarked
package io.plykit.chess.pgn.syntax.lexing;

import org.jspecify.annotations.NullMarked;
