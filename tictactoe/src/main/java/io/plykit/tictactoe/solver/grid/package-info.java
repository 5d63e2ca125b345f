/** A board's cells, lines and symmetries, in the form that the searches compute with. */
@NullMarked
package io.plykit.tictactoe.solver.grid;

import org.jspecify.annotations.NullMarked;
