/** Who wins a position and how, a computer opponent, and counts of positions and games. */
@NullMarked
package io.plykit.tictactoe.solver;

import org.jspecify.annotations.NullMarked;
