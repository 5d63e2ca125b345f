/** What comes next in a game: the move, the clock, the end. Not public API. */
@NullMarked
package io.plykit.chess.codec.model;

import org.jspecify.annotations.NullMarked;
