/** How checked bytes, sets of games and columns of numbers are laid out. Nothing here knows about chess. */
@NullMarked
package io.plykit.chess.index.storage;

import org.jspecify.annotations.NullMarked;
