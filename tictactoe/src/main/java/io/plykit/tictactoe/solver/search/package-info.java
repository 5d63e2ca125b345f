/** The search of the real game, in which both sides' lines count. */
@NullMarked
package io.plykit.tictactoe.solver.search;

import org.jspecify.annotations.NullMarked;
