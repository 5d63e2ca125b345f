/** The computer's play where the solver cannot finish. */
@NullMarked
package io.plykit.tictactoe.solver.opponent;

import org.jspecify.annotations.NullMarked;
