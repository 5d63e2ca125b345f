/** The Maker-Breaker game, in which one side tries to fill a line and the other only blocks. */
@NullMarked
package io.plykit.tictactoe.solver.blocking;

import org.jspecify.annotations.NullMarked;
