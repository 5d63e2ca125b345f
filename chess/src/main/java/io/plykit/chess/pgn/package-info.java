/** Reading and writing PGN, a game at a time. */
@NullMarked
package io.plykit.chess.pgn;

import org.jspecify.annotations.NullMarked;
