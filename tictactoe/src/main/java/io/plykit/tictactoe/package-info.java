/** Tic-tac-toe on any board: a constant-time engine, a solver and enumeration. */
@NullMarked
package io.plykit.tictactoe;

import org.jspecify.annotations.NullMarked;
