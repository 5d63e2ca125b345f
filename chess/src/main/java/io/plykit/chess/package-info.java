/** The rules of chess and Chess960, FEN, SAN, UCI and PGN. */
@NullMarked
package io.plykit.chess;

import org.jspecify.annotations.NullMarked;
