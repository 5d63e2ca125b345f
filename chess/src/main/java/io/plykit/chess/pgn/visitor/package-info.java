/** The visitor that takes a game part by part, with its reader and its writer of PGN text. Not public API. */
@NullMarked
package io.plykit.chess.pgn.visitor;

import org.jspecify.annotations.NullMarked;
