/** Short codes for chess games, positions and clocks. */
@NullMarked
package io.plykit.chess.codec;

import org.jspecify.annotations.NullMarked;
