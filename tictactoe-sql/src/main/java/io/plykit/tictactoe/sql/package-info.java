/** Every tic-tac-toe endgame and verdict, each in one SQL statement. */
@NullMarked
package io.plykit.tictactoe.sql;

import org.jspecify.annotations.NullMarked;
